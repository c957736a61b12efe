// "Learn again", and what came of it.
import { call } from "./api.js";
import { ownStep } from "./decide.js";
import { read } from "./dialogs.js";
import { brief, byId, count, fill, html, number, section } from "./dom.js";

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

const was = (before) => (before ? `Was ${before.toFixed(2)}. ` : "Not listed before. ");

const shift = (item) =>
  html("li", { class: item.status }, brief(item), html("span", { class: "was faint small" },
    item.why.includes(`from ${item.before.toFixed(2)}`) ? "" : was(item.before), item.why));

const changed = (verb, { count: facts, first }) =>
  section(`${count(facts, "fact")} ${verb}`, html("ul", { class: "brief" }, first?.map(shift),
    facts > first?.length && html("li", {}, html("span", { class: "was faint" }, `and ${number(facts - first.length)} less likely ones`))));

/** The report's sentences stand in the open, and its table, whose lines have runs of spaces, is folded away. */
function describe(report) {
  const { sentences = [], table } = Object.groupBy(report.trim().split("\n"), (line) => (/ {2}|:$/.test(line) ? "table" : "sentences"));
  return [
    html("p", {}, sentences.join(" ")),
    table && html("details", {}, html("summary", { class: "faint small" }, "Precision and recall"), html("pre", {}, table.join("\n"))),
  ];
}

/** Resolves to true if the curator wants it undone. */
export async function showLearned({ report, changed: isUsed, came, left }) {
  const content = [describe(report), isUsed && [changed("came into the module", came), changed("left the module", left)]];
  const title = isUsed ? "What was learned" : "Nothing better was found, so nothing has changed";
  return (await read({ title, content, label: isUsed && "Undo" })) === "yes";
}
