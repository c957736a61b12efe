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

export async function showContext({ fact, quotes }, index) {
  if (!quotes[index]) throw new Error("This fact has no sentence.");
  const found = await call("passage", fact.evidence[index]).catch((error) => ({ error }));
  const content = found.error
    ? [html("blockquote", {}, marked(quotes[index].parts)), html("p", { class: "error" }, found.error.message)]
    : passage(found);
  const subtitle = [found.place, quotes[index].link && [" · ", caption(quotes[index])]];
  return read(found.title ?? quotes[index].source, content, { subtitle });
}

export async function showMentions({ fact, card }) {
  const names = [fact.subject, ...(card?.synonyms ?? []).filter((part) => part.included).map((part) => part.object)];
  const { mentions, total } = await call("mentions", { names });
  const figure = (mention) => {
    const quote = html("blockquote", {}, marked(mention.parts));
    const widen = async ({ target }) => {
      quote.replaceWith(await call("passage", mention.evidence).then(passage, (error) => html("p", { class: "error" }, error.message)));
      target.disabled = true;
    };
    return html("figure", {}, quote,
      html("figcaption", {}, caption(mention), html("button", { class: "quiet small", onclick: widen }, "In context")));
  };
  const more = total > mentions.length && html("p", { class: "faint" }, `The first ${number(mentions.length)} are shown.`);
  return read(`${count(total, "sentence")} with “${fact.subject}”`, [more, mentions.map(figure)]);
}
