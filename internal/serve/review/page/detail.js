// The right pane: a fact with its reason, sentences and picture.
import { call, coalesce } from "./api.js";
import { brief, byId, count, fill, html, newBadge } from "./dom.js";
import { picture, signed } from "./picture.js";
import { state } from "./state.js";

const pane = byId("fact");
const listeners = [];
let wanted;

export const onFact = (listener) => listeners.push(listener);

const load = coalesce(async () => {
  const before = state.detail?.fact.id;
  state.detail = wanted ? await call("fact", { id: wanted }) : null;
  fill(pane, state.detail ? describe(state.detail) : empty());
  if (state.detail?.fact.id !== before) pane.scrollTop = 0;
  pane.dataset.id = state.detail?.fact.id ?? "";
  // A screen reader reads the first sentence with the fact.
  if (state.detail) byId(`fact-${state.detail.fact.id}`)?.setAttribute("aria-describedby", "sentence-0");
  for (const listener of listeners) listener();
});

/** Shows the fact of an id, or that there is none. */
export function showFact(id) {
  wanted = id;
  return load();
}

const empty = () =>
  html("div", { class: "empty" },
    html("h2", {}, "Nothing here"),
    html("p", { class: "faint" }, "No fact passes the filter. Press ", html("kbd", {}, "x"), " to clear it, or choose another status."));

const section = (title, content) => content && [html("h3", { class: "eyebrow" }, title), content];

function describe(detail) {
  const { fact, verdict, proposed, quotes, rules, subject, object, others } = detail;
  const { summary, constraints = [], support = [] } = fact.reason;
  const kind = fact.kind === "instance" ? "individual" : fact.annotation ? "relation, kept as an annotation" : fact.kind;
  return [
    html("p", { class: "meta" },
      html("span", { class: `badge ${fact.status}` }, verdict === "accept" ? `✓ accepted, ${fact.status}` : fact.status),
      html("span", {}, kind),
      html("span", { class: "number" }, `probability ${fact.probability.toFixed(2)}`),
      html("code", {}, fact.id)),
    html("h2", {},
      fact.subject, subject.new && newBadge(), " ", html("span", { class: "predicate" }, detail.link), " ", fact.object, object.new && newBadge()),
    proposed && html("p", { class: "faint" }, `Proposed as “${proposed}”.`),
    html("p", {}, summary),
    constraints.map((constraint) => html("p", { class: "constraint" }, html("strong", {}, "Barred: "), constraint)),
    section(fact.mentions > quotes.length ? `${quotes.length} of ${count(fact.mentions, "mention")}` : count(quotes.length, "sentence"), quotes.length && quotes.map(quote)),
    section("Neighbourhood", picture(detail)),
    section("Supporting facts", support.length && html("ul", {}, support.map(supporter))),
    section(`More about ${fact.subject}`, others.length && html("ul", { class: "brief" }, others.map((item) => html("li", { class: item.status }, brief(item))))),
    section("Rules that accepted it", rules.length && html("ul", {}, rules.map(rule))),
  ];
}

const quote = ({ parts, source, link }, index) =>
  html("figure", {},
    html("blockquote", { id: `sentence-${index}` }, parts.map(({ text, role }) => (role ? html("mark", { class: role }, text) : text))),
    html("figcaption", {}, link ? html("a", { href: link, target: "_blank", rel: "noreferrer" }, source) : source));

const supporter = ({ subject, predicate, object, clause, weight, path }) =>
  html("li", {},
    `${subject} ${predicate} ${object}`,
    html("p", { class: "faint small" }, `${clause}, weight ${signed(weight)}`, path && ` · ${path}`));

const rule = ({ id, words, clause }) =>
  html("li", {}, html("details", {}, html("summary", {}, words || id), html("pre", {}, clause)));
