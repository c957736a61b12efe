// The buttons at the top: export and theme.
import { request } from "./api.js";
import { byId, count, fill, html, toast } from "./dom.js";
import { state, unit } from "./state.js";

export function showFormats(formats) {
  fill(byId("formats"), formats.map(({ name, description, file }) =>
    html("button", { onclick: () => download(name, file) }, name, html("span", { class: "faint" }, description))));
}

async function download(format, file) {
  byId("exports").close();
  toast(`Writing ${file}…`);
  const facts = byId("export-facts").querySelector(":checked").value;
  const address = URL.createObjectURL(await (await request("export", { format, facts, filter: state.filter })).blob());
  html("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(`Exported ${file}.`);
}

byId("export").onclick = () => {
  const { accepted, added } = state.progress.facts;
  fill(byId("export-accepted"), `What you accepted: ${count(accepted, "fact")}`);
  fill(byId("export-shown"), `What the filter shows: ${count(state.total, unit())}`);
  fill(byId("export-added"), `All that is added: ${count(added, "fact")}`);
  byId("export-facts").querySelector(`[value=${accepted ? "accepted" : "added"}]`).checked = true;
  byId("exports").showModal();
};

const root = document.documentElement;
if (localStorage.getItem("theme")) root.dataset.theme = localStorage.getItem("theme");
byId("theme").onclick = () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (root.dataset.theme = isDark ? "light" : "dark"));
};
