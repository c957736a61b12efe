// Builds elements. A string always becomes a text node, so no document's text can be markup.

export const byId = (id) => document.getElementById(id);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** Replaces an element's children. Nested lists are flattened, and what is falsy is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const number = (n) => n.toLocaleString("en");

export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

const statement = (fact) => [fact.subject, " ", html("span", { class: "predicate" }, fact.link), " ", fact.object];

const term = (fact) => [fact.subject, " ", html("span", { class: "predicate" }, `under ${fact.object}`)];

/** A fact on one line: a sign for its status, its words and its probability. */
export function brief(item, asTerm = false) {
  const status = item.verdict === "accept" ? "accepted" : item.status;
  return [
    html("span", { class: "sign", title: status, "aria-hidden": true }, { accept: "✓", reject: "✕" }[item.verdict]),
    html("span", { class: "statement" }, (asTerm ? term : statement)(item), html("span", { class: "unseen" }, `, ${status},`)),
    html("span", { class: "number", title: count(item.mentions, "mention") }, item.probability.toFixed(2)),
  ];
}

export const newBadge = () => html("span", { class: "badge added" }, "new");

export const section = (title, content) => content && [html("h3", { class: "eyebrow" }, title), content];

/** A button whose click the page's commands take up: see commands.js. */
export const action = (name, value, attributes, ...children) =>
  html("button", { class: "quiet small", "data-action": name, "data-value": value, ...attributes }, children);

/** Marks one option of a list as chosen, for the eye and for a screen reader. */
export function choose(list, index, owner = list) {
  list.querySelector('[aria-selected="true"]')?.setAttribute("aria-selected", "false");
  const option = list.children[index];
  if (!option) return owner.removeAttribute("aria-activedescendant");
  option.setAttribute("aria-selected", "true");
  owner.setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

let toastTimer;

/** Says something in a corner, long enough to be read. */
export function toast(message, failed = false) {
  const element = fill(byId("toast"), message);
  element.className = `toast visible ${failed ? "failed" : ""}`;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.classList.remove("visible"), 2500 + 45 * message.length);
}
