// "Learn again", and what came of it.
import { call } from "./api.js";
import { ownStep } from "./decide.js";
import { read } from "./dialogs.js";
import { brief, byId, count, fill, html, section } from "./dom.js";

/** The curator can go on deciding meanwhile. */
export async function learn() {
  const button = fill(byId("learn"), "Learning…");
  button.disabled = true;
  byId("list").focus();
  try {
    const learned = await call("learn");
    if (learned.changed) ownStep(learned.last);
    return learned;
  } finally {
    fill(button, "Learn again").disabled = false;
  }
}

const shift = (item) =>
  html("li", { class: item.status }, brief(item),
    html("span", { class: "was faint small" }, item.before ? `was ${item.before.toFixed(2)}` : "not listed before"));

const changed = (verb, { count: facts, first }) =>
  section(`${count(facts, "fact")} ${verb}`, html("ul", { class: "brief" }, first?.map(shift)));

/** Resolves to true if the curator wants it undone. */
export async function showLearned({ report, changed: isUsed, came, left }) {
  const content = [html("pre", {}, report.trim()), isUsed && [changed("came into the module", came), changed("left it", left)]];
  const title = isUsed ? "What was learned" : "Nothing better was found, so nothing has changed";
  return (await read(title, content, isUsed && "Undo")) === "yes";
}
