// What a curator can do to facts. Each function resolves when the page shows the outcome.
import { call } from "./api.js";
import { confirm, pick } from "./dialogs.js";
import { count, toast } from "./dom.js";
import { goTo, move, renew, restart } from "./queue.js";
import { state } from "./state.js";
import { renewTree } from "./tree.js";

let treeTimer;

async function record(name, body) {
  const outcome = await call(name, body);
  state.versions = outcome.versions;
  toast(outcome.message);
  // The tree can wait for a pause.
  clearTimeout(treeTimer);
  treeTimer = setTimeout(renewTree, 400);
  return outcome;
}

/** The fact that the curator sees. */
const fact = () => state.detail.fact;

export async function decide(verdict) {
  const { id } = fact();
  await record("decide", { id, verdict });
  await (verdict ? move(1) : goTo(id));
  await renew();
}

/** The total lets the server refuse if the filter no longer shows what the curator saw. */
async function decideShown(verdict, correction) {
  await record("decide-all", { filter: state.filter, total: state.total, verdict, correction });
  await restart();
}

export async function decideAll(verdict) {
  const verb = { accept: "Accept", reject: "Reject", "": "Withdraw the decisions on" }[verdict];
  const help = "This is all that the filter shows, on every page. One undo takes it back.";
  if (state.total > 0 && (await confirm(`${verb} ${count(state.total, "fact")}?`, help, verb.split(" ")[0]))) await decideShown(verdict);
}

export async function undo() {
  const { id } = await record("undo");
  await (id ? Promise.all([goTo(id), renew()]) : restart(state.detail?.fact.id));
}

/** The fact stays in view, as it may need a second correction. */
async function correct(id, correction, forAll) {
  if (forAll) return decideShown("accept", correction);
  await record("decide", { id, verdict: "accept", correction });
  await Promise.all([goTo(id), renew()]);
}

const allLabel = () => state.total > 1 && `Do the same for all ${count(state.total, "fact")} that the filter shows`;

export function rename() {
  const { id, subject } = fact();
  return pick({
    title: `Rename “${subject}”`, help: "The name changes in every fact about this term.", text: subject,
    submit: (label) => correct(id, { label }),
  });
}

export function moveUnder() {
  const { id, subject, object_iri: near } = fact();
  return pick({
    title: `Move “${subject}” under…`, help: "Type a label, a synonym or an id.", none: "No term has that name.", allLabel: allLabel(),
    search: (text) => call("terms", { text, near }),
    submit: (parent, forAll) => correct(id, { parent }, forAll),
  });
}

export function merge() {
  const { id, subject, subject_iri: own } = fact();
  return pick({
    title: `Merge “${subject}” with…`, help: "Its facts go to the term that you choose.", none: "No other term has that name.",
    text: subject.split(" ").at(-1),
    search: async (text) => (await call("terms", { text })).filter((choice) => choice.iri !== own),
    submit: (mergeTo) => correct(id, { mergeTo }),
  });
}

export const switchKind = () => correct(fact().id, { kind: state.detail.subject.individual ? "subclass" : "instance" });

export async function mapToProperty() {
  const { id, predicate } = fact();
  if (!(await call("properties", { text: "" })).length) throw new Error("The ontology has no properties to map to.");
  return pick({
    title: `Map “${predicate}” to…`, help: "Choose a property of the ontology.", none: "No property has that name.", allLabel: allLabel(),
    search: (text) => call("properties", { text }),
    submit: (property, forAll) => correct(id, { property }, forAll),
  });
}
