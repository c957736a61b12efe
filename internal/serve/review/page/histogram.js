// The histogram of probabilities, with a slider for each end of the range that the queue shows.
import { byId, count, fill, html, svg } from "./dom.js";
import { onFilter, setFilter, state, unit } from "./state.js";

const statuses = ["added", "known", "candidate", "rejected"];
const height = 40;
const bandsInBar = 2;

let bands = [];

const sum = (list) => list.reduce((total, n) => total + n, 0);
const size = (some) => sum(some.flatMap((band) => band.facts));

export const addedShown = () => sum(bands.slice(state.filter.from, state.filter.below).map((band) => band.facts[0]));

const showFrom = (to) => setFilter({ from: Math.max(0, Math.min(to, state.filter.below - 1)) });

byId("from").oninput = ({ target }) => showFrom(target.valueAsNumber);
byId("below").oninput = ({ target }) => setFilter({ below: Math.max(target.valueAsNumber, state.filter.from + 1) });
byId("histogram").onclick = ({ clientX, currentTarget }) => {
  const box = currentTarget.getBoundingClientRect();
  return showFrom(Math.round((100 * (clientX - box.left)) / box.width));
};

export function showHistogram(histogram = bands) {
  bands = histogram;
  const { from, below } = state.filter;
  for (const name of ["from", "below"]) {
    const probability = (state.filter[name] / 100).toFixed(2);
    byId(name).value = state.filter[name];
    byId(name).setAttribute("aria-valuetext", probability);
    fill(byId(`${name}-text`), probability);
  }

  const bars = Array.from({ length: bands.length / bandsInBar }, (_, i) => bands.slice(i * bandsInBar, (i + 1) * bandsInBar));
  const largest = Math.max(...bars.map(size));
  const threshold = 100 * state.threshold;
  byId("threshold").value = `added from probability ${state.threshold.toFixed(2)}`;
  fill(
    byId("histogram"),
    bars.map((bar, i) => drawBar(bar, i * bandsInBar, largest)),
    threshold > 0 && svg("line", { x1: threshold, x2: threshold, y1: 0, y2: height }),
  );

  const chosen = bands.slice(from, below);
  const facts = size(chosen);
  const precision = Math.round((100 * sum(chosen.map((band) => band.right))) / facts);
  fill(
    byId("shown"),
    html("strong", {}, count(facts, unit())),
    facts > 0 && html("span", { class: "faint", title: "The mean probability, in which a decided fact counts as you decided it" },
      ` · expected precision ${precision}%`),
  );
}

// Heights follow the square root, so that a few facts show beside many.
function drawBar(bar, x, largest) {
  const facts = size(bar);
  const perFact = (height * Math.sqrt(facts / largest)) / facts;
  const inside = x + bandsInBar > state.filter.from && x < state.filter.below;
  let y = height;
  return facts > 0 && svg("g", { class: inside ? null : "outside" }, statuses.map((status, s) => {
    const part = perFact * sum(bar.map((band) => band.facts[s]));
    y -= part;
    return part > 0 && svg("rect", { class: status, x: x + 0.2, y, width: bandsInBar - 0.4, height: part });
  }));
}

onFilter(() => showHistogram());
