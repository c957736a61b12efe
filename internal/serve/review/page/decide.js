// What a curator can do to terms and facts. Each function resolves when the page shows the outcome.
import { call } from "./api.js";
import { asShown } from "./card.js";
import { confirm, pick } from "./dialogs.js";
import { count, toast } from "./dom.js";
import { goTo, move, renew, restart } from "./queue.js";
import { renewRules } from "./rules.js";
import { byTerm, recall, remember, state, unit } from "./state.js";
import { renewTree } from "./tree.js";

const mostSteps = 500;
const lesson = 50;

let treeTimer;
let catchUp;

/** The listener brings the page up to date with what another tab or command has done. */
export function onStale(listener) {
  catchUp = listener;
}

/** Notes a step as this tab's, with the fact that was in view. */
export const ownStep = (description, id) => remember("steps", [...(recall("steps") ?? []), { description, id }].slice(-mostSteps));

async function record(name, body) {
  let outcome;
  try {
    outcome = await call(name, { run: state.versions.result, ...body });
  } catch (error) {
    await catchUp().catch(() => {});
    throw error;
  }
  const { before, versions } = outcome;
  const isStep = name !== "undo" && versions.decisions !== before.decisions;
  if (isStep) ownStep(outcome.last, name === "decide-all" ? null : state.detail?.fact.id);
  // What another tab has decided meanwhile is left for the next poll to notice.
  if (before.decisions === state.versions.decisions) state.versions.decisions = versions.decisions;
  state.threshold = outcome.threshold;
  if (versions.result !== state.versions.result) await catchUp();
  toast(outcome.message);
  // The tree can wait for a pause.
  clearTimeout(treeTimer);
  treeTimer = setTimeout(() => Promise.all([renewTree(), renewRules()]), 400);
  return outcome;
}

/** The fact that the curator sees. On a card, it is the one that places the term. */
const fact = () => state.detail.fact;

/** The card that the curator sees, if it is one, with any changes. */
const card = (changes) => (state.detail.card ? { ...asShown(state.detail.card), ...changes } : null);

export async function decide(verdict) {
  const { id } = fact();
  const { message } = await record("decide", { id, verdict, card: verdict === "accept" ? card() : null });
  await (verdict ? move(1) : goTo(id));
  await renew();
  const { accepted, rejected, open } = state.progress.terms;
  if (verdict && byTerm() && accepted + rejected === lesson && open > lesson) {
    toast(`${message} That makes ${lesson} terms, which is a good time for “Learn again”.`);
  }
}

/** The fact stays in view, as it may need a second change. */
async function change(name, body) {
  const id = state.detail?.fact.id;
  await record(name, body);
  await Promise.all([goTo(id), renew()]);
}

/** The total lets the server refuse if the filter no longer shows what the curator saw. */
async function decideShown(verdict, correction) {
  // Thousands take a moment to reach the disk.
  toast(`Deciding ${count(state.total, unit())}…`);
  await record("decide-all", { filter: state.filter, total: state.total, verdict, correction });
  await restart();
}

export async function decideAll(verdict) {
  const verb = { accept: "Accept", reject: "Reject", "": "Withdraw the decisions on" }[verdict];
  const help =
    `This is all that the filter shows, on every page${verdict ? ", but for what you decided the other way" : ""}. One undo takes it back.`;
  if (!verdict && state.filter.status === "open") throw new Error("Nothing that is still to review has a decision to withdraw.");
  if (state.total === 0 || !(await confirm(`${verb} ${count(state.total, unit())}?`, help, verb.split(" ")[0]))) return;
  await decideShown(verdict === "reject" && byTerm() ? "reject term" : verdict);
}

export async function undo() {
  const steps = recall("steps") ?? [];
  const description = await call("last-step");
  const own = steps.at(-1)?.description === description && steps.pop();
  if (description && !own && !(await confirm("Undo a step that this tab did not take?", `${description}.`, "Undo"))) return;
  // To undo learning is to weigh all again.
  const slow = setTimeout(() => toast(`Undoing: ${description}…`), 1000);
  const outcome = await record("undo", { description }).finally(() => clearTimeout(slow));
  remember("steps", steps);
  const id = own ? own.id : outcome.id;
  await (id ? Promise.all([goTo(id), renew()]) : restart(state.detail?.fact.id));
}

export const moveThreshold = (by) =>
  change("threshold", { threshold: Math.min(0.95, Math.max(0.05, Math.round(100 * state.threshold + by) / 100)) });

function correct(correction, forAll) {
  if (forAll) return decideShown("accept", correction);
  return change("decide", { id: fact().id, verdict: "accept", correction, card: correction.mergeTo ? null : card() });
}

/** Corrects the subject, or else the object, which need not be the subject of any fact. */
const correctTerm = (term, correction) =>
  term === state.detail.subject ? correct(correction) : change("decide", { term: term.iri, verdict: "accept", correction });

const allLabel = () => state.total > 1 && `Do the same for all ${count(state.total, unit())} that the filter shows`;

export const rename = (term) => pick({
  title: `Rename “${term.label}”`, help: "The name changes in every fact about this term, and the old one becomes a synonym.",
  text: term.label,
  submit: (label) => correctTerm(term, { label }),
});

export const moveTo = (parent) => correct({ parent });

export function moveUnder() {
  const { subject, object } = state.detail;
  const isA = fact().predicate === "is a";
  return pick({
    title: `Move “${isA || !subject.placed ? subject.label : object.label}” under…`, help: "Type a label, a synonym or an id.",
    none: "No term has that name.", allLabel: isA && allLabel(),
    search: (text) => call("terms", { text, near: object.iri }),
    submit: (parent, forAll) => correct({ parent }, forAll),
  });
}

export const mergeWith = (mergeTo) => correct({ mergeTo });

export function merge(term) {
  const similar = term === state.detail.subject && state.detail.card?.similar?.map((like) => ({ ...like, hint: like.definition }));
  return pick({
    title: term.new ? `Merge “${term.label}” with…` : `Instead of “${term.label}”, say this of…`,
    help: term.new ? "Its facts go to the term that you choose, and its name becomes a synonym." : "Only this fact changes.",
    none: "No other term has that name.", text: similar ? "" : term.label.split(" ").at(-1),
    search: async (text) => (!text && similar) || (await call("terms", { text })).filter((choice) => choice.iri !== term.iri),
    submit: (mergeTo) => correctTerm(term, { mergeTo }),
  });
}

export const split = ({ name, written, document }) => pick({
  title: `Split “${written}” from “${fact().subject}”`, text: `${written} (other)`, yes: "Split",
  help: `Name the thing that ${document} means by it. The facts are weighed again, which takes a while. To take it back, merge the two.`,
  submit: async (into) => {
    await call("split", { name, into, document, written });
    await catchUp();
    toast(`Split off “${into}”.`);
  },
});

export const switchKind = () => correct({ kind: state.detail.subject.individual ? "subclass" : "instance" });

export async function mapToProperty() {
  if (!(await call("properties", { text: "" })).length) throw new Error("The ontology has no properties to map to.");
  return pick({
    title: `Map “${fact().predicate}” to…`, help: "Choose a property of the ontology.", none: "No property has that name.",
    allLabel: allLabel(),
    search: (text) => call("properties", { text }),
    submit: (property, forAll) => correct({ property }, forAll),
  });
}

const acceptCard = (changes) => change("decide", { id: fact().id, verdict: "accept", card: card(changes) });

export const editSynonyms = () => pick({
  title: `Synonyms of “${fact().subject}”`, help: "Put a bar between them: one | another.", text: card().synonyms.join(" | "),
  mayBeEmpty: true,
  submit: (text) => acceptCard({ synonyms: text.split("|") }),
});

export const dropName = (name) => acceptCard({ synonyms: card().synonyms.filter((other) => other !== name) });

export const editDefinition = () => pick({
  title: `Define “${fact().subject}”`, help: "Leave it empty for no definition.", text: card().definition, mayBeEmpty: true,
  submit: (definition) => acceptCard({ definition }),
});

export const reword = () => pick({
  title: `Reword this ${fact().kind}`, help: `It is about “${fact().subject}”.`, text: fact().object, submit: (text) => correct({ text }),
});

export const decidePart = (id, verdict) => change("decide", { id, verdict });

export async function answerSuggestion(id, verdict) {
  await change("suggestion", { id, verdict });
  if (state.filter.kind === "suggested") await move(1);
}
