// The list of facts, a page at a time. A decided fact keeps its place until the filter changes.
import { call, coalesce } from "./api.js";
import { showFact } from "./detail.js";
import { brief, byId, choose, count, fill, html, number } from "./dom.js";
import { showHistogram } from "./histogram.js";
import { byTerm, onFilter, recall, remember, state, unit } from "./state.js";

const pageSize = 50;
const list = byId("list");

let items = [];
let chosen = 0;
/** A fact that is not in the list is in view, so the chosen one is still to come. */
let aside = false;
/** Where each page up to the one shown starts, and where the next does. */
let starts = [0];
let next = 0;
/** Resolves when the list shows the latest filter. */
let filtered;

const ask = (more) => call("queue", { filter: state.filter, order: state.order, ...more });

const loadPage = coalesce(async () => {
  const queue = await ask({ start: starts.at(-1), limit: pageSize });
  ({ items, next } = queue);
  fill(list, items.map(option));
  showCounts(queue);
  byId("pager").hidden = starts.length === 1 && !next;
  byId("previous").disabled = starts.length === 1;
  byId("next").disabled = !next;
  fill(byId("page-number"), `Page ${number(starts.length)}`);
});

const option = (item, index) =>
  html("li", { id: `fact-${item.id}`, role: "option", class: item.status, "aria-selected": false, onclick: () => select(index) },
    brief(item, byTerm()));

function showCounts({ total, histogram, facts, terms }) {
  Object.assign(state, { total, progress: { facts, terms } });
  const progress = byTerm() ? terms : facts;
  list.ariaLabel = byTerm() ? "Terms" : "Facts";
  showHistogram(histogram);
  byId("accept-all").disabled = byId("reject-all").disabled = total === 0;
  const decided = progress.accepted + progress.rejected;
  Object.assign(byId("progress"), { max: decided + progress.open || 1, value: decided });
  fill(byId("progress-text"),
    `${number(progress.accepted)} accepted · ${number(progress.rejected)} rejected · ${count(progress.open, unit())} to review`);
}

function select(index) {
  chosen = Math.max(0, Math.min(index, items.length - 1));
  aside = false;
  choose(list, chosen);
  remember("place", { starts, id: items[chosen]?.id });
  return showFact(items[chosen]?.id);
}

/** Shows the first page of what the filter shows now, staying on a fact if it is there. */
export async function restart(id) {
  starts = [0];
  await loadPage();
  await select(items.findIndex((item) => item.id === id));
}

/** Shows the page and the fact that were in view before a reload. */
export async function resume() {
  const place = recall("place");
  starts = place?.starts ?? [0];
  await loadPage();
  await (items.length ? select(items.findIndex((item) => item.id === place?.id)) : restart());
}

export async function turnPage(by) {
  if (by > 0 ? !next : starts.length === 1) return;
  starts = by > 0 ? [...starts, next] : starts.slice(0, -1);
  await loadPage();
  await select(by > 0 ? 0 : items.length - 1);
}

export async function move(by) {
  // A list that arrives later starts at its top, and would undo the move.
  await filtered?.catch(() => {});
  if (aside) return select(chosen);
  const atEnd = by > 0 ? chosen >= items.length - 1 && next : chosen === 0 && starts.length > 1;
  return atEnd ? turnPage(by) : select(chosen + by);
}

/** Goes to a fact, which need not be in the list. */
export function goTo(id) {
  const index = items.findIndex((item) => item.id === id);
  if (index >= 0) return select(index);
  aside = true;
  choose(list, -1);
  return showFact(id);
}

/** Brings the counts and the listed facts up to date after a decision. */
export const renew = coalesce(async () => {
  const listed = items;
  const queue = await ask({ ids: listed.map((item) => item.id) });
  showCounts(queue);
  if (listed !== items) return;
  const current = new Map(queue.listed.map((item) => [item.id, item]));
  items.forEach((old, index) => {
    const item = current.get(old.id) ?? old;
    if (JSON.stringify(item) === JSON.stringify(old)) return;
    items[index] = item;
    const element = option(item, index);
    element.setAttribute("aria-selected", list.children[index].getAttribute("aria-selected"));
    list.children[index].replaceWith(element);
  });
});

byId("previous").onclick = () => turnPage(-1);
byId("next").onclick = () => turnPage(1);
onFilter(() => (filtered = restart()));
