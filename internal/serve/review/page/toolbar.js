// The buttons at the top: export and theme.
import { request } from "./api.js";
import { pick } from "./dialogs.js";
import { byId, count, fill, html, number, toast } from "./dom.js";
import { addedShown } from "./histogram.js";
import { state, unit } from "./state.js";

export function showFormats(formats) {
  fill(byId("formats"), formats.map(({ name, description, file }) =>
    html("button", { onclick: () => choose(name, file) }, name, html("span", { class: "faint" }, description))));
}

/** What a patch may lack, by the flag that the server's refusal names. */
const numbering = { "--id-range": "idRange", "--editor": "editor" };

async function choose(format, file) {
  byId("exports").close();
  try {
    await download(format, file);
  } catch (error) {
    const flag = Object.keys(numbering).find((name) => error.message.includes(name));
    if (!flag) throw error;
    await pick({
      title: "Number the new terms", help: error.message.replace(`${flag} `, ""), yes: "Export",
      submit: (value) => download(format, file, { [numbering[flag]]: value }),
    });
  }
}

async function download(format, file, more) {
  toast(`Writing ${file}…`);
  const facts = byId("export-facts").querySelector(":checked").value;
  const asked = { format, facts, filter: state.filter, undefined: byId("export-undefined").checked, ...more };
  const address = URL.createObjectURL(await (await request("export", asked)).blob());
  html("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(`Exported ${file}.`);
}

byId("export").onclick = () => {
  const { accepted, added } = state.progress.facts;
  fill(byId("export-accepted"), `What you accepted: ${count(accepted, "fact")}`);
  fill(byId("export-shown"), `What the filter shows: ${count(state.total, unit())}, ${number(addedShown())} of them added`);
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
