// The controls above the queue.
import { byId, fill, html, number } from "./dom.js";
import { onFilter, setFilter, state } from "./state.js";

const fields = ["text", "status", "relation"];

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
  fill(
    byId("relation"),
    html("option", { value: "" }, "All kinds"),
    html("option", { value: "is a" }, "Is-a facts"),
    html("option", { value: "*" }, "Relations"),
    relations?.length && html("optgroup", { label: "One relation" },
      relations.map(({ label, facts }) => html("option", { value: label }, `${label} (${number(facts)})`))),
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

function showFilter() {
  const { filter } = state;
  const relations = byId("relation");
  if (![...relations.options].some((option) => option.value === filter.relation)) {
    relations.append(html("option", { value: filter.relation }, filter.relation));
  }
  for (const name of fields) {
    if (byId(name).value !== filter[name]) byId(name).value = filter[name];
  }
  byId("order").value = state.order;
  fill(byId("chips"), chip("class", `Under ${state.classLabel}`), chip("rule", `Rule ${filter.rule}`));
}

onFilter(showFilter);
