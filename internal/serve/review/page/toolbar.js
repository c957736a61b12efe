// The buttons at the top: learn, export and theme.
import { call, request } from "./api.js";
import { byId, fill, html, toast } from "./dom.js";

export function showFormats(formats) {
  fill(byId("formats"), formats.map(({ name, description, file }) =>
    html("button", { onclick: () => download(name, file) }, name, html("span", { class: "faint" }, description))));
}

async function download(format, file) {
  byId("exports").close();
  toast(`Writing ${file}…`);
  const address = URL.createObjectURL(await (await request("export", { format })).blob());
  html("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(`Exported ${file}.`);
}

byId("export").onclick = () => byId("exports").showModal();

/** The curator can go on deciding meanwhile. */
export async function learn() {
  const button = fill(byId("learn"), "Learning…");
  button.disabled = true;
  byId("list").focus();
  try {
    return (await call("learn")).message;
  } finally {
    fill(button, "Learn again").disabled = false;
  }
}

const root = document.documentElement;
if (localStorage.getItem("theme")) root.dataset.theme = localStorage.getItem("theme");
byId("theme").onclick = () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (root.dataset.theme = isDark ? "light" : "dark"));
};
