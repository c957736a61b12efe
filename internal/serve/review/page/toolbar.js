// The buttons at the top: export and theme.
import { request } from "./api.js";
import { pick, read } from "./dialogs.js";
import { byId, count, fill, html, number, toast } from "./dom.js";
import { addedShown } from "./histogram.js";
import { state, unit } from "./state.js";

export function showFormats(formats) {
  fill(byId("formats"), formats.map(({ name, description, file }) =>
    html("button", { onclick: () => choose(name, file) }, name, html("span", { class: "faint" }, description))));
}

/** What a patch may lack, by the flag that the server's refusal names. */
const numbering = { "--id-range": "idRange", "--editor": "editor" };

/** More holds what the curator has been asked for so far. */
async function choose(format, file, more = {}) {
  byId("exports").close();
  let title = `Exported ${file}, with notes`;
  let notes;
  try {
    notes = await download(format, file, more);
  } catch (error) {
    const flag = Object.keys(numbering).find((name) => error.message.includes(name));
    if (!flag) [title, notes] = ["Nothing was exported", error.message];
    else {
      await pick({
        title: "Number the new terms", help: error.message.replace(`${flag} `, ""), yes: "Export",
        submit: async (value) => (notes = await download(format, file, Object.assign(more, { [numbering[flag]]: value }))),
      });
    }
  }
  if (!notes) return;
  const label = notes.includes("--undefined") && "Export them without a definition";
  const lines = notes.replace(/Write one .*--undefined\./, "Press d on a term's card to write one.").split("\n");
  const answer = await read({ title, content: lines.map((line) => html("p", { class: "passage" }, line)), label });
  if (answer === "yes") await choose(format, file, { ...more, undefined: true });
}

/** Resolves to the server's notes on what the file lacks. */
async function download(format, file, more) {
  toast(`Writing ${file}…`);
  const facts = byId("export-facts").querySelector(":checked").value;
  const response = await request("export", { format, facts, filter: state.filter, ...more });
  const address = URL.createObjectURL(await response.blob());
  html("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(`Exported ${file}.`);
  return decodeURIComponent(response.headers.get("Espalier-Notes"));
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
