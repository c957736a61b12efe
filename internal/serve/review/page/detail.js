// The right pane: a term's card, or a fact with its reason, sentences and picture.
import { call, coalesce } from "./api.js";
import { describeCard, describeHeld } from "./card.js";
import { action, brief, byId, fill, html, newBadge, section, toast } from "./dom.js";
import { picture, signed } from "./picture.js";
import { sentences } from "./sources.js";
import { byTerm, state } from "./state.js";

const pane = byId("fact");
const listeners = [];
let wanted;

export const onFact = (listener) => listeners.push(listener);

const load = coalesce(async () => {
  const before = state.detail?.fact.id;
  state.detail = wanted ? await call("fact", { id: wanted }).catch(gone) : null;
  if (state.detail && !byTerm()) state.detail.card = null;
  fill(pane, state.detail ? describe(state.detail) : empty());
  if (state.detail?.fact.id !== before) pane.scrollTop = 0;
  pane.dataset.id = state.detail?.fact.id ?? "";
  // A screen reader reads the first sentence with the fact.
  if (state.detail) byId(`fact-${state.detail.fact.id}`)?.setAttribute("aria-describedby", "sentence-0");
  for (const listener of listeners) listener();
});

/** A fact that a curator wrote goes when that is undone. No key may then act on the one before. */
function gone(error) {
  toast(error.message, true);
  return null;
}

/** Shows the fact of an id, or that there is none. */
export function showFact(id) {
  wanted = id;
  return load();
}

export function readOn() {
  const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTop = isAtEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight;
}

const empty = () =>
  html("div", { class: "empty" },
    html("h2", {}, "Nothing here"),
    html("p", { class: "faint" }, "Nothing passes the filter. Press ", html("kbd", {}, "x"), " to clear it, or choose another status."));

function kindOf({ kind, annotation, scope, datatype }) {
  if (annotation) return "relation, kept as an annotation";
  const detail = scope ?? datatype?.split(/[#/]/).at(-1);
  return kind === "instance" ? "individual" : `${kind}${detail ? ` (${detail})` : ""}`;
}

function describe(detail) {
  const { fact, verdict, author, date, proposed, standing, rules, card, suggestions } = detail;
  const { summary, constraints = [], waits } = fact.reason;
  const request = fact.placing?.request_for;
  // A status that the probability would not lead one to expect is explained before all else.
  const surprises = standing && (fact.status === "added") !== (Number(fact.probability.toFixed(2)) >= state.threshold);
  const reason = [
    proposed && html("p", { class: "faint" }, `Proposed as “${proposed}”.`),
    html("p", {}, summary, " ", !surprises && standing),
  ];
  const alerts = [
    surprises && html("p", { class: "constraint" }, standing),
    constraints.map((constraint) => html("p", { class: "constraint" }, html("strong", {}, waits ? "Waiting: " : "Barred: "), constraint)),
    request && html("p", { class: "constraint" }, `Its parent is imported, so it is a request to ${request} unless you accept it here.`),
    suggestions?.map(suggestion),
  ];
  return [
    html("p", { class: "meta" },
      html("span", { class: `badge ${fact.status}` }, verdict === "accept" ? `✓ accepted, ${fact.status}` : fact.status),
      html("span", {}, kindOf(fact)),
      html("span", { class: "number" }, `probability ${fact.probability.toFixed(2)}`),
      date && html("span", {}, `decided by ${author || "someone"} on ${date.slice(0, 10)}`),
      html("code", {}, fact.id)),
    card ? describeCard(detail, reason, alerts) : describeFact(detail, reason, alerts),
    section("Rules that accepted it", rules.length && html("ul", {}, rules.map(rule))),
  ];
}

function describeFact(detail, reason, alerts) {
  const { fact, subject, object, others, held } = detail;
  const { support = [] } = fact.reason;
  return [
    html("h2", { class: fact.kind === "definition" ? "long" : null },
      fact.subject, subject.new && newBadge(), " ", html("span", { class: "predicate" }, detail.link), " ", fact.object,
      fact.object_iri && object.new && newBadge()),
    reason,
    alerts,
    held && !fact.object_iri && describeHeld(subject, held),
    sentences(detail),
    section("Neighbourhood", fact.object_iri && picture(detail)),
    section("Supporting facts", support.length && html("ul", {}, support.map(supporter))),
    section(`More about ${fact.subject}`,
      others.length && html("ul", { class: "brief" }, others.map((item) => html("li", { class: item.status }, brief(item))))),
  ];
}

function suggestion({ ID, Author, Verdict, Rename, MoveTo, MergeWith, Definition, Reason }, index) {
  const parts = { "rename to": Rename, "move under": MoveTo, "merge with": MergeWith, "define as": Definition };
  const words = Object.entries(parts).filter(([, value]) => value).map(([verb, value]) => `${verb} “${value}”`);
  return html("div", { class: "suggestion" },
    html("p", {}, html("strong", {}, `${Author} suggests: `), [Verdict, ...words].join(", "), ". ", Reason),
    action("confirm", ID, {}, "Confirm", index === 0 && html("kbd", { "aria-hidden": true }, "e")),
    action("dismiss", ID, {}, "Dismiss"));
}

const supporter = ({ subject, predicate, object, clause, weight, path }) =>
  html("li", {},
    `${subject} ${predicate} ${object}`,
    html("p", { class: "faint small" }, `${clause}, weight ${signed(weight)}`, path && ` · ${path}`));

const rule = ({ id, words, clause }) =>
  html("li", {}, html("details", {}, html("summary", {}, words || id), html("pre", {}, clause)));
