// The view of the rules, and the tabs.
import { call } from "./api.js";
import { brief, byId, count, fill, html, number } from "./dom.js";
import { marked } from "./sources.js";
import { byTerm, noFilter, onFilter, setFilter, state } from "./state.js";

export function showTabs() {
  const current = !byId("rules-view").hidden ? "rules" : byTerm() ? "terms" : "facts";
  for (const tab of ["terms", "facts", "rules"]) byId(`show-${tab}`).ariaCurrent = tab === current ? "page" : null;
}

function showView(shown) {
  for (const view of ["facts", "rules"]) byId(`${view}-view`).hidden = view !== shown;
  showTabs();
  byId(shown === "facts" ? "list" : "rules-view").focus();
}

export async function renewRules() {
  if (byId("rules-view").hidden) return;
  const rules = await call("rules");
  const { fired = [], idle } = Object.groupBy(rules, ({ facts }) => (facts ? "fired" : "idle"));
  fill(
    byId("rules-view"),
    html("h2", {}, `${count(fired.length, "rule")} gave facts`),
    html("p", { class: "faint" },
      "A rule says when to believe that a sentence puts a name under a class. Those that gave most facts come first. ",
      "“Learn again” adds rules from your decisions and writes all to rules.pl, which you can edit."),
    fired.map(card),
    idle && html("details", { class: "idle" }, html("summary", {}, `${count(idle.length, "rule")} gave none`), idle.map(card)),
  );
}

const figure = (name, value) => html("div", {}, html("dt", {}, name), html("dd", { class: "number" }, value));

const share = (right, wrong) =>
  (right + wrong ? `${Math.round((100 * right) / (right + wrong))}% of ${number(right + wrong)}` : "none yet");

function card({ id, words, clause, positives, negatives, mentions, facts, progress, examples, sentence, gives }) {
  const review = () => {
    showView("facts");
    return setFilter({ ...noFilter, kind: "", status: "", rule: id });
  };
  return html("article", { class: "rule" },
    html("div", {},
      html("code", { class: "faint" }, id),
      html("h3", {}, words || id),
      sentence && html("blockquote", {}, html("span", { class: "faint" }, "For example: "), marked(sentence.parts),
        html("p", { class: "faint small" }, `That gives “${gives}”.`)),
      html("details", {}, html("summary", { class: "faint small" }, "As it stands in rules.pl"), html("pre", {}, clause)),
      html("dl", {},
        figure("Right when learned", share(positives, negatives)),
        figure("Mentions in this run", number(mentions)),
        figure("Facts", number(facts)),
        figure("Accepted by you", share(progress.accepted, progress.rejected)))),
    facts && html("div", {},
      html("p", { class: "eyebrow" }, examples ? "Its best facts" : "The ontology has all its facts"),
      examples && html("ul", { class: "brief" }, examples.map((item) => html("li", { class: item.status }, brief(item)))),
      html("button", { class: "small", onclick: review }, `Show its ${count(facts, "fact")}`)));
}

for (const [tab, kind] of Object.entries({ terms: "term", facts: "" })) {
  byId(`show-${tab}`).onclick = () => {
    showView("facts");
    if (state.filter.kind !== kind) return setFilter({ kind, relation: "" });
  };
}
byId("show-rules").onclick = () => {
  showView("rules");
  return renewRules();
};
onFilter(showTabs);
