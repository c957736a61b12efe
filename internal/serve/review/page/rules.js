// The view of the rules, and the tabs that switch to it.
import { call } from "./api.js";
import { brief, byId, count, fill, html, number } from "./dom.js";
import { noFilter, setFilter } from "./state.js";

function showView(shown) {
  for (const view of ["facts", "rules"]) {
    byId(`${view}-view`).hidden = view !== shown;
    byId(`show-${view}`).ariaCurrent = view === shown ? "page" : null;
  }
  byId(shown === "facts" ? "list" : "rules-view").focus();
}

export async function renewRules() {
  const rules = await call("rules");
  fill(
    byId("rules-view"),
    html("h2", {}, count(rules.length, "rule")),
    html("p", { class: "faint" }, "They judge each is-a candidate. “Learn again” fits them to your decisions and writes them to rules.pl, which you can edit."),
    rules.map(card),
  );
}

const figure = (name, value) => html("div", {}, html("dt", {}, name), html("dd", { class: "number" }, value));

const share = (right, wrong) => (right + wrong ? `${Math.round((100 * right) / (right + wrong))}% of ${number(right + wrong)}` : "none yet");

function card({ id, words, clause, positives, negatives, mentions, facts, progress, examples }) {
  const review = () => {
    showView("facts");
    return setFilter({ ...noFilter, status: "", rule: id });
  };
  return html("article", { class: "rule" },
    html("div", {},
      html("code", { class: "faint" }, id),
      html("h3", {}, words || id),
      html("pre", {}, clause),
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

byId("show-facts").onclick = () => showView("facts");
byId("show-rules").onclick = async () => {
  await renewRules();
  showView("rules");
};
