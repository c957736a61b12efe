// The class tree. Only the open branches are fetched.
import { call, coalesce } from "./api.js";
import { pick } from "./dialogs.js";
import { byId, fill, html, newBadge, number } from "./dom.js";
import { showGained } from "./filters.js";
import { onFilter, recall, remember, setFilter, state } from "./state.js";

const firstChildren = 12;
const tree = byId("tree");

/** For each open branch, how many of its children to show. The empty IRI stands above the roots. */
const open = new Map(recall("tree") ?? [["", firstChildren]]);
let branches = {};
/** The lines that are shown. One with no node offers more children of its parent. */
let lines = [];
let cursor = 0;

export const renewTree = coalesce(async () => {
  branches = await call("branches", Object.fromEntries(open));
  remember("tree", [...open]);
  draw();
});

export const findClass = () => pick({
  title: "Find a class", help: "Type a label, a synonym or an id.", none: "No term has that name.", yes: "Show",
  search: (text) => call("terms", { text }),
  submit: async (iri) => {
    const path = await call("path", { near: iri });
    for (const above of path.slice(0, -1)) open.set(above, Math.max(open.get(above) ?? 0, firstChildren + 1));
    await renewTree();
    moveCursor(lines.findIndex(({ node }) => node?.iri === iri));
    await setFilter({ class: iri }, { classLabel: lines[cursor].node?.label });
  },
});

/** Opens the way down to where most grew, unless the tree was open before a reload. */
export async function startTree() {
  const pane = tree.parentElement;
  pane.style.width = localStorage.getItem("tree width") ?? "";
  new ResizeObserver(() => localStorage.setItem("tree width", pane.style.width)).observe(pane);
  if (open.size > 1) return renewTree().then(() => moveCursor(lines.findIndex(({ node }) => node?.iri === state.filter.class)));
  await renewTree();
  for (let iri = "", depth = 0; depth < 12 && lines.length < 24; depth++) {
    const [first] = branches[iri].nodes;
    if (!first?.branches || !first.gained) break;
    iri = first.iri;
    open.set(iri, firstChildren);
    await renewTree();
  }
}

function linesUnder(parent, path) {
  const { nodes: fetched = [], more: unfetched = 0 } = branches[parent] ?? {};
  // Beside what grew, the ontology's other classes wait behind "more".
  const grew = fetched.filter((node) => node.gained || node.new);
  const nodes = open.get(parent) === firstChildren && grew.length && fetched.length - grew.length > 2 ? grew : fetched;
  const more = unfetched + fetched.length - nodes.length;
  const depth = path.length;
  const below = nodes.flatMap((node) => {
    // Equivalent classes are parents of each other.
    const expanded = node.branches && open.has(node.iri) && !path.includes(node.iri);
    return [{ node, parent, depth, expanded }, ...(expanded ? linesUnder(node.iri, [...path, node.iri]) : [])];
  });
  return more ? [...below, { parent, depth, more }] : below;
}

function draw() {
  lines = linesUnder("", []);
  fill(tree, lines.map(drawLine));
  moveCursor(cursor, false);
}

function drawLine(line, index) {
  const { node, depth, expanded, more } = line;
  const onclick = ({ target }) => {
    moveCursor(index);
    if (node?.branches && target.matches(".twisty")) return toggle(line);
    byId("list").focus();
    if (!target.matches(".gained")) return activate(line);
    return showGained(node.iri, node.label);
  };
  const element = html("li", {
    id: `line-${index}`, role: "treeitem", class: node?.new ? "new" : null, onclick,
    "aria-level": depth + 1, "aria-expanded": node?.branches ? expanded : null, "aria-selected": node?.iri === state.filter.class,
  },
  html("span", { class: "twisty" }),
  node ? html("span", { class: "label", title: node.label }, node.label) : html("span", { class: "faint" }, `${number(more)} more…`),
  node?.new && newBadge(),
  node?.gained &&
    html("span", { class: "gained number", title: "Show the is-a facts that were added below it" }, `+${number(node.gained)}`));
  element.style.setProperty("--depth", depth);
  return element;
}

function moveCursor(to, scroll = true) {
  tree.querySelector(".cursor")?.classList.remove("cursor");
  cursor = Math.max(0, Math.min(to, lines.length - 1));
  const element = tree.children[cursor];
  if (!element) return;
  element.classList.add("cursor");
  tree.setAttribute("aria-activedescendant", element.id);
  if (scroll) (element.querySelector(".label") ?? element).scrollIntoView({ block: "nearest", inline: "nearest" });
}

function toggle({ node }) {
  if (!open.delete(node.iri)) open.set(node.iri, firstChildren);
  return renewTree();
}

function activate(line) {
  const { node, parent } = line;
  if (!node) {
    open.set(parent, open.get(parent) * 5);
    return renewTree();
  }
  if (node.iri === state.filter.class) return setFilter({ class: "" });
  return Promise.all([setFilter({ class: node.iri }, { classLabel: node.label }), node.branches && !line.expanded && toggle(line)]);
}

tree.onkeydown = (event) => {
  const line = lines[cursor];
  const action = line && {
    ArrowDown: () => moveCursor(cursor + 1),
    ArrowUp: () => moveCursor(cursor - 1),
    Home: () => moveCursor(0),
    End: () => moveCursor(lines.length),
    ArrowRight: () => (line.expanded ? moveCursor(cursor + 1) : line.node?.branches && toggle(line)),
    ArrowLeft: () =>
      (line.expanded ? toggle(line) : line.depth && moveCursor(lines.findLastIndex((other, i) => i < cursor && other.depth < line.depth))),
    Enter: () => activate(line),
    " ": () => activate(line),
  }[event.key];
  if (!action || event.altKey) return;
  event.preventDefault();
  action();
};

onFilter(() => lines.forEach(({ node }, i) => tree.children[i].setAttribute("aria-selected", node?.iri === state.filter.class)));
