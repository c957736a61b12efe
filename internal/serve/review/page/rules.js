// The view of the rules, and the tabs.
import { call } from "./api.js";
import { brief, byId, count, fill, html, number } from "./dom.js";
import { byTerm, noFilter, onFilter, setFilter } from "./state.js";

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
  fill(
    byId("rules-view"),
    html("h2", {}, count(rules.length, "rule")),
    html("p", { class: "faint" },
      "They judge each is-a candidate, and those that gave most facts come first. ",
      "“Learn again” fits them to your decisions and writes them to rules.pl, which you can edit."),
    rules.map(card),
  );
}

const figure = (name, value) => html("div", {}, html("dt", {}, name), html("dd", { class: "number" }, value));

const share = (right, wrong) =>
  (right + wrong ? `${Math.round((100 * right) / (right + wrong))}% of ${number(right + wrong)}` : "none yet");

function card({ id, words, clause, positives, negatives, mentions, facts, progress, examples }) {
  const review = () => {
    showView("facts");
    return setFilter({ ...noFilter, kind: "", status: "", rule: id });
  };
  return html("article", { class: "rule" },
    html("div", {},
      html("code", { class: "faint" }, id),
      html("h3", {}, words || id),
      html("details", {}, html("summary", { class: "faint small" }, "As it stands in rules.pl"), html("pre", {}, clause)),
      html("dl", {},
        figure("Right when learned", share(positives, negatives)),
        figure("Mentions in this run", number(mentions)),
        figure("Facts", number(facts)),
        figure("Accepted by you", share(progress.accepted, progress.rejected)))),
    examples && html("div", {},
      html("p", { class: "eyebrow" }, "Examples"),
      html("ul", { class: "brief" }, examples.map((item) => html("li", { class: item.status }, brief(item)))),
      html("button", { class: "small", onclick: review }, `Show its ${count(facts, "fact")}`)));
}

for (const [tab, kind] of Object.entries({ terms: "term", facts: "" })) {
  byId(`show-${tab}`).onclick = () => {
    showView("facts");
    if (byTerm() !== (kind === "term")) return setFilter({ kind, relation: "" });
  };
}
byId("show-rules").onclick = () => {
  showView("rules");
  return renewRules();
};
onFilter(showTabs);
