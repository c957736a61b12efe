// The one table of commands, from which the keys, the buttons under a fact and the help all come.
import { decide, decideAll, mapToProperty, merge, moveUnder, rename, switchKind, undo } from "./decide.js";
import { onFact } from "./detail.js";
import { byId, fill, html, toast } from "./dom.js";
import { moveThreshold } from "./histogram.js";
import { move } from "./queue.js";
import { noFilter, setFilter, state } from "./state.js";

const anyFact = () => true;
const isA = ({ fact }) => fact.kind !== "relation";
const isNew = ({ subject }) => subject.new;

function showAlike() {
  const { fact } = state.detail;
  return isA(state.detail)
    ? setFilter({ class: fact.object_iri, relation: "is a", text: "" }, { classLabel: fact.object })
    : setFilter({ relation: fact.predicate, text: "" });
}

// when(detail) says which facts a command suits. One that repeats may be held down, one that asks opens a dialog,
// and one that is instant does not wait its turn.
const groups = {
  Decide: [
    { keys: ["a"], help: "Accept, and go on", button: "Accept", look: "primary", when: anyFact, run: () => decide("accept") },
    { keys: ["r"], help: "Reject, and go on", button: "Reject", look: "rejected", when: anyFact, run: () => decide("reject") },
    { keys: ["w"], help: "Withdraw this fact's decision", when: ({ verdict }) => verdict, button: "Withdraw", run: () => decide("") },
    { keys: ["u"], help: "Undo the last step", run: undo },
    { keys: ["A"], help: "Accept all that the filter shows", asks: true, run: () => decideAll("accept") },
    { keys: ["R"], help: "Reject all that the filter shows", asks: true, run: () => decideAll("reject") },
    { keys: ["W"], help: "Withdraw all that the filter shows", asks: true, run: () => decideAll("") },
  ],
  Move: [
    { keys: ["j", "ArrowDown"], help: "Next fact", repeats: true, run: () => move(1) },
    { keys: ["k", "ArrowUp"], help: "Previous fact", repeats: true, run: () => move(-1) },
    { keys: ["PageDown"], help: "Ten facts on", repeats: true, run: () => move(10) },
    { keys: ["PageUp"], help: "Ten facts back", repeats: true, run: () => move(-10) },
    { keys: ["o"], help: "Open the source", instant: true, run: () => byId("fact").querySelector("figcaption a")?.click() },
    { keys: ["Escape"], help: "Back to the list", instant: true, run: () => byId("list").focus() },
    { keys: ["?"], help: "This help", instant: true, run: () => byId("help").showModal() },
  ],
  Correct: [
    { keys: ["n"], help: "Rename a new term", button: "Rename", when: isNew, asks: true, run: rename },
    { keys: ["m"], help: "Move to another parent", button: "Move", when: isA, asks: true, run: moveUnder },
    { keys: ["g"], help: "Merge with an existing term", button: "Merge", when: anyFact, asks: true, run: merge },
    {
      keys: ["i"], help: "Switch between individual and subclass", when: (detail) => isA(detail) && isNew(detail), run: switchKind,
      button: ({ subject }) => (subject.individual ? "Subclass" : "Individual"),
    },
    { keys: ["p"], help: "Map a relation to a property", button: "Property", when: (detail) => !isA(detail), asks: true, run: mapToProperty },
  ],
  Filter: [
    { keys: ["/"], help: "Search", instant: true, run: () => byId("text").select() },
    { keys: ["c"], help: "Go to the class tree", instant: true, run: () => byId("tree").focus() },
    { keys: ["s"], help: "Show facts of the same class or relation", when: anyFact, run: showAlike },
    { keys: ["["], help: "Lower the threshold", repeats: true, run: () => moveThreshold(state.filter.from - 5) },
    { keys: ["]"], help: "Raise the threshold", repeats: true, run: () => moveThreshold(state.filter.from + 5) },
    { keys: ["x"], help: "Clear the filter", run: () => setFilter(noFilter) },
  ],
};
const commands = Object.values(groups).flat();
const byKey = (key) => commands.find((command) => command.keys.includes(key));
const suits = (command) => !command.when || (state.detail && command.when(state.detail));

let line = Promise.resolve();
let waiting = 0;

/** Runs tasks one after another, so that quick keys each act on the fact that the one before left in view. */
export function inTurn(task) {
  waiting++;
  document.body.dataset.busy = true;
  line = line.then(task).catch((error) => toast(error.message, true)).finally(() => (document.body.dataset.busy = --waiting > 0));
  return line;
}

export const isBusy = () => waiting > 0;

/** A dialog is about to open. Letters that are meant for it must not decide facts. */
let asking = false;
/** If the dialog does not open after all, letters count again only after a pause. */
let deafUntil = 0;

function turnDeaf() {
  deafUntil = performance.now() + 600;
}

async function perform(command) {
  if (command.instant) return command.run();
  asking ||= command.asks;
  await inTurn(() => {
    if (suits(command)) return command.run();
    if (command.asks) turnDeaf();
    return toast(state.detail ? `“${command.help}” does not suit this fact.` : "No fact is selected.");
  });
  if (command.asks) asking = false;
}

addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey } = event;
  // AltGr, which some keyboards need for brackets, comes as Ctrl with Alt; and Option as Alt.
  const chord = metaKey || ctrlKey !== altKey && !"[]".includes(event.key);
  const command = byKey(!chord ? event.key : !altKey && event.key === "z" && "u");
  if (document.querySelector("dialog[open]")) {
    asking = false;
    return;
  }
  if (performance.now() < deafUntil && event.key.length === 1) return turnDeaf();
  if (!command || asking || event.defaultPrevented) return;
  if (byId("facts-view").hidden && event.key !== "?") return;
  const isLetter = event.key.length === 1;
  const inList = target === byId("list");
  if (event.key !== "Escape" && target.matches(isLetter ? "select, [type=search]" : "select, input, #fact, #fact *")) return;
  if (isLetter && !inList && byId("keys-in-list").checked) return;
  event.preventDefault();
  if (event.repeat && (!command.repeats || isBusy())) return;
  perform(command);
});

for (const [id, key] of Object.entries({ undo: "u", "accept-all": "A", "reject-all": "R", "show-help": "?" })) {
  byId(id).onclick = () => perform(byKey(key));
}

// The buttons are made once and only hidden, so that one keeps the focus from fact to fact.
for (const command of commands.filter(({ button }) => button)) {
  const [key] = command.keys;
  const button = html("button", { class: command.look ?? "quiet", title: command.help, "aria-keyshortcuts": key, hidden: "", onclick: () => perform(command) });
  byId("actions").append(button);
  onFact(() => {
    button.hidden = !suits(command);
    if (!button.hidden) fill(button, command.button.call ? command.button(state.detail) : command.button, html("kbd", { "aria-hidden": true }, key));
  });
}

const keyNames = { ArrowDown: "↓", ArrowUp: "↑", PageDown: "PgDn", PageUp: "PgUp", Escape: "Esc", A: "⇧ A", R: "⇧ R", W: "⇧ W" };
fill(byId("keys"), Object.entries(groups).map(([name, group]) =>
  html("section", {},
    html("h3", { class: "eyebrow" }, name),
    html("dl", {}, group.map(({ keys, help }) => [html("dt", {}, keys.map((key) => html("kbd", {}, keyNames[key] ?? key))), html("dd", {}, help)])))));
