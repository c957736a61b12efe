// A new term on one card: its names, definition and place, its neighbours, and its sentences.
import { action, brief, html, number, section } from "./dom.js";
import { marked, sentences } from "./sources.js";

const included = (parts) => (parts ?? []).filter((part) => part.included);

/** The card as it is shown, in the form in which the server accepts it. */
export const asShown = ({ synonyms, definitions, relations }) => ({
  synonyms: included(synonyms).map((part) => part.object),
  definition: included(definitions)[0]?.object ?? "",
  also: included(relations).map((part) => part.id),
});

const key = (name) => html("kbd", { "aria-hidden": true }, name);

/** Drops a part from the card, or takes in one that is not on it. */
function toggle({ id, object, included: isIn }) {
  const verb = isIn ? "Drop" : "Take";
  return action(id ? verb.toLowerCase() : "drop name", id || object, { title: verb, "aria-label": `${verb} ${object}` }, isIn ? "×" : "+");
}

const part = (item, ...content) => html("li", { class: item.included ? "in" : `out ${item.status}` }, content, toggle(item));

const row = (name, ...content) => html("div", {}, html("dt", {}, name), html("dd", {}, content));

function names({ first, more }) {
  const text = `${first.join(", ")}${more ? ` and ${number(more)} more` : ""}`;
  return html("p", { class: "faint clamped", title: text }, text);
}

const choice = (name, { iri, label, probability, definition }, shortcut) =>
  html("li", {},
    action(name, iri, { title: definition || null },
      shortcut && key(shortcut), html("span", { class: "unseen" }, name === "move" ? "Move under " : "Merge with "), label,
      html("span", { class: "faint number" }, probability < 0.01 ? "<0.01" : probability.toFixed(2))));

const form = ({ written, document, parts }, index) =>
  html("figure", {},
    html("blockquote", {}, marked(parts)),
    html("figcaption", {}, document, action("split", index, {}, `“${written}” is another thing…`)));

function relation(item) {
  const element = part(item, brief(item));
  element.classList.add(item.status);
  return element;
}

/** What the ontology has for a term that is to get a synonym, a definition or a value. */
export const describeHeld = ({ parents }, { definition, synonyms }) =>
  html("dl", { class: "card" },
    parents.length && row("Parent", names({ first: parents.map(({ label }) => label) })),
    definition && row("Defined as", names({ first: [definition] })),
    synonyms && row("Called", names({ first: synonyms })));

export function describeCard(detail, reason, alerts) {
  const { fact, card } = detail;
  const { synonyms, definitions, relations, parent, parents, similar, siblings, members, forms } = card;
  return [
    html("h2", {}, fact.subject),
    alerts,
    html("dl", { class: "card" },
      row("Parent",
        html("p", { class: "clamped short", title: fact.ancestors?.join(" ‹ ") },
          html("strong", {}, parent.label),
          fact.ancestors && html("span", { class: "faint" }, ` ‹ ${fact.ancestors.join(" ‹ ")}`)),
        parent.definition && html("p", { class: "faint small clamped", title: parent.definition }, parent.definition)),
      parents && row("Or under", html("ul", { class: "chips" }, parents.map((option, i) => choice("move", option, `${i + 1}`)))),
      synonyms && row("Synonyms", html("ul", { class: "chips" }, synonyms.map((item) => part(item, html("span", {}, item.object))))),
      definitions &&
        row("Definition", html("ul", { class: "parts" }, definitions.map((item) => part(item, html("span", {}, item.object))))),
      relations && row("Relations", html("ul", { class: "brief parts" }, relations.map(relation))),
      similar && row("Same as?", html("ul", { class: "chips" }, similar.map((option) => choice("merge", option)))),
      siblings.first.length && row("Beside", names(siblings)),
      members.first.length && row("Above", names(members))),
    section("Taken for this one thing", forms?.map(form)),
    sentences(detail),
    section("Why", reason),
  ];
}
