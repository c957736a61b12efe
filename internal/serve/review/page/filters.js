// The controls above the queue.
import { byId, fill, html, number } from "./dom.js";
import { noFilter, onFilter, setFilter, state } from "./state.js";

const fields = ["text", "status"];

const kinds = {
  term: "New terms", merged: "Merged names of one thing", "": "All facts", "is-a": "Is-a facts", synonym: "Synonyms of existing terms",
  definition: "Definitions of existing terms", relation: "Relations", unmapped: "Relations with no property", value: "Values",
  suggested: "An assistant's suggestions",
};

/** One list offers the kinds, and each relation after a colon. */
const kindOrRelation = ({ kind, relation }) => (relation ? `:${relation}` : kind);

byId("relation").oninput = ({ target: { value } }) =>
  setFilter(value.startsWith(":") ? { kind: "", relation: value.slice(1) } : { kind: value, relation: "" });

for (const name of fields) byId(name).oninput = ({ target }) => setFilter({ [name]: target.value });
byId("order").oninput = ({ target }) => setFilter({}, { order: target.value });
byId("filters").onsubmit = (event) => event.preventDefault();
byId("text").onkeydown = (event) => {
  if (!["Enter", "ArrowDown", "Escape"].includes(event.key) || event.isComposing) return;
  event.preventDefault();
  byId("list").focus();
};
// After a choice with the mouse, letters should decide facts again and not pick options.
for (const select of document.querySelectorAll("#filters select")) {
  let byPointer = false;
  select.onpointerdown = () => (byPointer = true);
  select.onkeydown = () => (byPointer = false);
  select.onchange = () => byPointer && byId("list").focus();
}

export function showRelations(relations) {
  const groups = Object.groupBy(relations ?? [], ({ proposed }) => (proposed ? "Proposed properties" : "The ontology's properties"));
  fill(
    byId("relation"),
    Object.entries(kinds).map(([value, label]) => html("option", { value }, label)),
    Object.entries(groups).map(([label, group]) =>
      html("optgroup", { label }, group.map((one) => html("option", { value: `:${one.label}` }, `${one.label} (${number(one.facts)})`)))),
  );
  showFilter();
}

function chip(name, label) {
  const remove = () => {
    byId("list").focus();
    return setFilter({ [name]: "" });
  };
  return state.filter[name] &&
    html("button", { type: "button", class: "small", "aria-label": `Remove the filter: ${label}`, onclick: remove }, `${label} ×`);
}

/** Shows just what the tree counts beside a class. */
export const showGained = (iri, classLabel) => setFilter({ ...noFilter, class: iri, kind: "is-a", status: "added" }, { classLabel });

function gainedChip({ class: iri, kind, status }) {
  const show = () => {
    byId("list").focus();
    return showGained(iri, state.classLabel);
  };
  return iri && (kind !== "is-a" || status !== "added") &&
    html("button", { type: "button", id: "gained", class: "small", onclick: show }, "Only what it gained");
}

function showFilter() {
  const { filter } = state;
  const relations = byId("relation");
  if (filter.relation && ![...relations.options].some((option) => option.value === kindOrRelation(filter))) {
    relations.append(html("option", { value: kindOrRelation(filter) }, filter.relation));
  }
  relations.value = kindOrRelation(filter);
  for (const name of fields) {
    if (byId(name).value !== filter[name]) byId(name).value = filter[name];
  }
  byId("order").value = state.order;
  fill(byId("chips"), chip("class", `Under ${state.classLabel}`), gainedChip(filter), chip("rule", `Rule ${filter.rule}`));
}

onFilter(showFilter);
