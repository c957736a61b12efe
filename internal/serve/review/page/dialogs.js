// The dialogs that ask for a name, a term or a yes.
import { coalesce } from "./api.js";
import { byId, choose, fill, html, newBadge } from "./dom.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target }) => target.closest("[data-close]") && dialog.close();
}

function show(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

export async function confirm(title, help, yes) {
  fill(byId("confirm-title"), title);
  fill(byId("confirm-help"), help);
  fill(byId("confirm-yes"), yes);
  return (await show(byId("confirm"))) === "yes";
}

function showReading({ title, subtitle, content, label }) {
  fill(byId("reader-title"), title);
  fill(byId("reader-subtitle"), subtitle);
  fill(byId("reader-text"), content).scrollTop = 0;
  fill(byId("reader-buttons"), label && html("button", { onclick: () => byId("reader").close("yes") }, label));
  byId("reader").querySelector(".passage mark")?.scrollIntoView({ block: "center" });
}

/**
 * Shows something to read, and then what it is waiting for, if that comes while it is open.
 * With a label, it has a second button, which makes it resolve to "yes".
 */
export function read(first, awaited) {
  const closed = show(byId("reader"));
  showReading(first);
  let isOpen = true;
  awaited?.catch((error) => ({ ...first, subtitle: html("span", { class: "error" }, error.message) }))
    .then((later) => isOpen && showReading(later));
  return closed.finally(() => (isOpen = false));
}

/**
 * Asks for a text or, given search, for one of the choices that search(text) resolves to.
 * submit(text or IRI, forAll) does the work; if it throws, the dialog stays and says why.
 * With allLabel, the dialog offers to do the same for more facts. With mayBeEmpty, no text is an answer too.
 */
export function pick({ title, help, text = "", search, none, allLabel, mayBeEmpty, yes = "Accept so", submit }) {
  const dialog = byId("picker");
  const input = byId("picker-text");
  const list = byId("choices");
  let choices = [];
  let chosen = 0;
  let searched = Promise.resolve();
  let submitting = false;

  const select = (index) => choose(list, (chosen = Math.max(0, Math.min(index, choices.length - 1))), input);
  const lookUp = coalesce(async () => {
    choices = await search(input.value);
    fill(list, choices.map((choice, i) =>
      html("li", { id: `choice-${i}`, role: "option", "aria-selected": false, onclick: () => finish(i) },
        choice.label, choice.new && newBadge(), html("span", { class: "faint" }, choice.hint))));
    fill(byId("picker-error"), !choices.length && input.value && none);
    select(0);
  });

  async function finish(index) {
    if (submitting) return;
    submitting = true;
    try {
      await searched;
      const value = search ? choices[index ?? chosen]?.iri : input.value.trim();
      if (!value && !mayBeEmpty) throw new Error(search ? (none ?? "Choose one.") : "It cannot be empty.");
      await submit(value, byId("picker-all").checked);
      dialog.close();
    } catch (error) {
      fill(byId("picker-error"), error.message);
    } finally {
      submitting = false;
    }
  }

  fill(byId("picker-title"), title);
  fill(byId("picker-help"), help);
  fill(byId("picker-yes"), yes);
  fill(byId("picker-all-text"), allLabel);
  fill(byId("picker-error"));
  fill(list).hidden = !search;
  byId("picker-all-row").hidden = !allLabel;
  byId("picker-all").checked = false;
  input.value = text;
  input.removeAttribute("aria-activedescendant");
  for (const [name, value] of Object.entries({ role: "combobox", "aria-controls": "choices", "aria-expanded": "true" })) {
    if (search) input.setAttribute(name, value);
    else input.removeAttribute(name);
  }
  input.oninput = () => {
    if (search) searched = lookUp();
  };
  input.onkeydown = (event) => {
    const by = search && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    searched.then(() => select(chosen + by));
  };
  input.form.onsubmit = (event) => {
    event.preventDefault();
    finish();
  };
  input.oninput();
  const closed = show(dialog);
  input.select();
  return closed;
}
