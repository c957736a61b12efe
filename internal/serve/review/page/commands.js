// The one table of commands, from which the keys, the buttons under a fact and the help all come.
import * as act from "./decide.js";
import { onFact, readOn } from "./detail.js";
import { byId, fill, html, toast } from "./dom.js";
import { move } from "./queue.js";
import { showContext, showMentions } from "./sources.js";
import { byTerm, noFilter, setFilter, state, unit } from "./state.js";
import { findClass } from "./tree.js";

const anyFact = () => true;
const isA = ({ fact }) => fact.predicate === "is a";
const isCard = ({ card }) => card;
const hasText = ({ fact }) => !fact.object_iri;
const hasNewObject = (detail) => !hasText(detail) && detail.object.new;

/** The term that renaming and merging are about: the subject, unless only the object is new. */
const ownTerm = (detail = state.detail) => (!detail.subject.new && hasNewObject(detail) ? detail.object : detail.subject);

function showAlike() {
  const { fact } = state.detail;
  return isA(state.detail)
    ? setFilter({ class: fact.object_iri, kind: byTerm() ? "term" : "is-a", text: "" }, { classLabel: fact.object })
    : setFilter({ relation: fact.predicate, kind: "", text: "" });
}

// when(detail) says which facts a command suits. One that repeats may be held down, one that asks opens a dialog,
// and one that is instant does not wait its turn. run is given the key.
const groups = {
  Decide: [
    {
      keys: ["a"], help: "Accept the card or fact, and go on", button: "Accept", look: "primary", when: anyFact,
      run: () => act.decide("accept"),
    },
    {
      keys: ["r"], help: "Reject the term or fact, and go on", button: "Reject", look: "rejected", when: anyFact,
      run: () => act.decide(state.detail.card ? "reject term" : "reject"),
    },
    { keys: ["t"], help: "Reject a fact's subject, in every fact", when: anyFact, run: () => act.decide("reject term") },
    { keys: ["w"], help: "Withdraw this decision", when: ({ verdict }) => verdict, button: "Withdraw", run: () => act.decide("") },
    {
      keys: ["e"], help: "Confirm an assistant's suggestion", when: ({ suggestions }) => suggestions?.length,
      run: () => act.answerSuggestion(state.detail.suggestions[0].ID, "accept"),
    },
    { keys: ["u"], help: "Undo the last step", run: act.undo },
    { keys: ["A"], help: "Accept all that the filter shows", asks: true, run: () => act.decideAll("accept") },
    { keys: ["R"], help: "Reject all that the filter shows", asks: true, run: () => act.decideAll("reject") },
    { keys: ["W"], help: "Withdraw all that the filter shows", asks: true, run: () => act.decideAll("") },
    { keys: ["["], help: "Lower the threshold, which adds more", run: () => act.moveThreshold(-5) },
    { keys: ["]"], help: "Raise the threshold, which adds less", run: () => act.moveThreshold(5) },
  ],
  Correct: [
    {
      keys: ["n"], help: "Rename a new term", button: "Rename", when: (detail) => ownTerm(detail).new, asks: true,
      run: () => act.rename(ownTerm()),
    },
    {
      keys: ["m"], help: "Move to another parent", button: "Move", asks: true, run: act.moveUnder,
      when: (detail) => isA(detail) || !detail.subject.placed || !detail.object.placed,
    },
    {
      keys: ["1", "2", "3", "4", "5"], shown: "1–5", help: "Move to one of the next best parents",
      when: ({ card }, key) => card?.parents?.[key - 1],
      run: (key) => act.moveTo(state.detail.card.parents[key - 1].iri),
    },
    { keys: ["y"], help: "Edit the synonyms", button: "Synonyms", when: isCard, asks: true, run: act.editSynonyms },
    {
      keys: ["d"], help: "Edit the definition, or reword a text", button: ({ card }) => (card ? "Definition" : "Reword"), asks: true,
      when: (detail) => isCard(detail) || hasText(detail), run: () => (state.detail.card ? act.editDefinition() : act.reword()),
    },
    {
      keys: ["g"], help: "Merge with an existing term, or give it this fact", when: anyFact, asks: true, run: () => act.merge(ownTerm()),
      button: (detail) => (ownTerm(detail).new ? "Merge" : "Other term"),
    },
    { keys: ["N"], help: "Rename a new object", when: hasNewObject, asks: true, run: () => act.rename(state.detail.object) },
    { keys: ["G"], help: "Merge a new object", when: hasNewObject, asks: true, run: () => act.merge(state.detail.object) },
    {
      keys: ["i"], help: "Switch between individual and subclass", when: (detail) => isA(detail) && detail.subject.new, run: act.switchKind,
      button: ({ subject }) => (subject.individual ? "Subclass" : "Individual"),
    },
    {
      keys: ["p"], help: "Map a relation to a property", button: "Property", when: ({ fact }) => fact.kind === "relation", asks: true,
      run: act.mapToProperty,
    },
  ],
  Move: [
    { keys: ["j", "ArrowDown"], help: "Next", repeats: true, run: () => move(1) },
    { keys: ["k", "ArrowUp"], help: "Previous", repeats: true, run: () => move(-1) },
    { keys: ["PageDown"], help: "Ten on", repeats: true, run: () => move(10) },
    { keys: ["PageUp"], help: "Ten back", repeats: true, run: () => move(-10) },
    { keys: [" "], help: "Read on in the card, or go back to its top", instant: true, run: readOn },
    { keys: ["o"], help: "Show the first sentence in its document", when: anyFact, asks: true, run: () => showContext(state.detail, 0) },
    { keys: ["O"], help: "Show all sentences with the term", when: anyFact, asks: true, run: () => showMentions(state.detail) },
    { keys: ["Escape"], help: "Back to the list", instant: true, run: () => byId("list").focus() },
    { keys: ["?"], help: "This help", instant: true, run: () => byId("help").showModal() },
  ],
  Filter: [
    { keys: ["/"], help: "Search", instant: true, run: () => byId("text").select() },
    { keys: ["c"], help: "Go to the class tree", instant: true, run: () => byId("tree").focus() },
    { keys: ["f"], help: "Find a class in the tree", asks: true, run: findClass },
    { keys: ["s"], help: "Show those of the same class or relation", when: anyFact, run: showAlike },
    { keys: ["x"], help: "Clear the filter", run: () => setFilter({ ...noFilter, kind: byTerm() ? "term" : "" }) },
  ],
};

/** What the buttons within a card or fact do, given their value. */
const actions = {
  move: act.moveTo, merge: act.mergeWith, "drop name": act.dropName,
  drop: (id) => act.decidePart(id, "reject"), take: (id) => act.decidePart(id, "accept"),
  confirm: (id) => act.answerSuggestion(id, "accept"), dismiss: (id) => act.answerSuggestion(id, "reject"),
  split: (index) => act.split(state.detail.card.forms[index]),
  context: (index) => showContext(state.detail, Number(index)), mentions: () => showMentions(state.detail),
};

const commands = Object.values(groups).flat();
const byKey = (key) => commands.find((command) => command.keys.includes(key));
const suits = (command, key) => !command.when || (state.detail && command.when(state.detail, key));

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

async function perform(command, key) {
  if (command.instant) return command.run();
  asking ||= command.asks;
  await inTurn(() => {
    if (suits(command, key)) return command.run(key);
    if (command.asks) turnDeaf();
    return toast(state.detail ? `“${command.help}” does not suit this ${unit()}.` : "Nothing is selected.");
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
  if (isLetter && !inList && (event.key === " " || byId("keys-in-list").checked)) return;
  event.preventDefault();
  if (event.repeat && (!command.repeats || isBusy())) return;
  perform(command, event.key);
});

/** The second click of a double click would decide the next fact, unseen. */
const once = (task) => (event) => event.detail > 1 || task(event);

byId("fact").onclick = once(({ target }) => {
  const { action, value } = target.closest("[data-action]")?.dataset ?? {};
  const { id } = state.detail?.fact ?? {};
  if (action) inTurn(() => state.detail?.fact.id === id && actions[action](value)).then(() => byId("list").focus());
});

for (const [id, key] of Object.entries({ undo: "u", "accept-all": "A", "reject-all": "R", "show-help": "?", "find-class": "f" })) {
  byId(id).onclick = once(() => perform(byKey(key)));
}

for (const [id, key] of Object.entries({ lower: "[", raise: "]" })) byId(id).onclick = () => perform(byKey(key));

// The buttons are made once and only hidden, so that one keeps the focus from fact to fact.
for (const command of commands.filter(({ button }) => button)) {
  const [key] = command.keys;
  const button = html("button",
    { class: command.look ?? "quiet", title: command.help, "aria-keyshortcuts": key, hidden: "", onclick: once(() => perform(command)) });
  byId("actions").append(button);
  onFact(() => {
    button.hidden = !suits(command);
    if (button.hidden) return;
    fill(button, command.button.call ? command.button(state.detail) : command.button, html("kbd", { "aria-hidden": true }, key));
  });
}

const keyNames = { ArrowDown: "↓", ArrowUp: "↑", PageDown: "PgDn", PageUp: "PgUp", Escape: "Esc", " ": "Space" };
const keyName = (key) => keyNames[key] ?? (/^[A-Z]$/.test(key) ? `⇧ ${key}` : key);
fill(byId("keys"), Object.entries(groups).map(([name, group]) =>
  html("section", {},
    html("h3", { class: "eyebrow" }, name),
    html("dl", {}, group.map(({ keys, shown, help }) =>
      [html("dt", {}, (shown ? [shown] : keys).map((key) => html("kbd", {}, keyName(key)))), html("dd", {}, help)])))));
