// Sentences: those of a fact, each in its document, and all that have a term's name.
import { call } from "./api.js";
import { read } from "./dialogs.js";
import { action, count, html, number, section } from "./dom.js";

export const marked = (parts) => parts.map(({ text, role }) => (role ? html("mark", { class: role }, text) : text));

function caption({ title, source, link }) {
  const name = title ? `${title} (${source})` : source;
  return link ? html("a", { href: link, target: "_blank", rel: "noreferrer" }, name) : name;
}

export function sentences({ fact, quotes }) {
  const shown = fact.mentions > quotes.length ? `${quotes.length} of ${count(fact.mentions, "mention")}` : count(quotes.length, "sentence");
  return section(fact.inferred ? `${shown} of the term; none states this` : shown, quotes.length && [
    quotes.map((quote, index) =>
      html("figure", {},
        html("blockquote", { id: `sentence-${index}` }, marked(quote.parts)),
        html("figcaption", {}, caption(quote), action("context", index, {}, "In context")))),
    action("mentions", "", {}, `All sentences with “${fact.subject}”`),
  ]);
}

const passage = ({ before, sentence, after }) =>
  html("blockquote", { class: "passage" }, before, html("mark", { class: "subject" }, sentence), after);

export function showContext({ fact, quotes }, index) {
  const quote = quotes[index];
  if (!quote) throw new Error("This fact has no sentence.");
  return read(
    { title: quote.title || quote.source, subtitle: "Reading the document…", content: html("blockquote", {}, marked(quote.parts)) },
    call("passage", fact.evidence[index]).then((found) =>
      ({ title: found.title, subtitle: [found.place, quote.link && [" · ", caption(quote)]], content: passage(found) })));
}

function figure(mention) {
  const quote = html("blockquote", {}, marked(mention.parts));
  const widen = async ({ target }) => {
    quote.replaceWith(await call("passage", mention.evidence).then(passage, (error) => html("p", { class: "error" }, error.message)));
    target.disabled = true;
  };
  return html("figure", {}, quote,
    html("figcaption", {}, caption(mention), html("button", { class: "quiet small", onclick: widen }, "In context")));
}

export function showMentions({ fact, card }) {
  const names = [fact.subject, ...(card?.synonyms ?? []).filter((part) => part.included).map((part) => part.object)];
  return read(
    { title: `Sentences with “${fact.subject}”`, subtitle: "Searching the documents…" },
    call("mentions", { names }).then(({ mentions, total }) => ({
      title: `${count(total, "sentence")} with “${fact.subject}”`,
      subtitle: total > mentions.length && `The first ${number(mentions.length)} are shown.`,
      content: mentions.map(figure),
    })));
}
