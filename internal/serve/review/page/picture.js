// Draws a fact among its neighbours. Arrows point from subject to object, and so from child to parent.
import { number, svg } from "./dom.js";

const width = 640;
const boxHeight = 34;
const rowHeight = 42;
const letterWidth = 6.6;
const maxSupport = 4;

export const signed = (weight) => `${weight < 0 ? "−" : "+"}${Math.abs(weight).toFixed(2)}`;

export const picture = (detail) => (detail.fact.kind === "relation" ? relationPicture(detail) : treePicture(detail));

const frame = (height, description, ...parts) =>
  svg("svg", { class: "picture", viewBox: `-1 -1 ${width + 2} ${height + 2}`, role: "img", "aria-label": description }, parts);

const cut = (text, letters) => (text.length > letters ? `${text.slice(0, letters - 1)}…` : text);

function twoLines(text, letters) {
  const space = text.length > letters ? text.lastIndexOf(" ", letters) : -1;
  return space > 0 ? [text.slice(0, space), cut(text.slice(space + 1), letters)] : [cut(text, letters)];
}

/** A box is a term with the x of its left edge, the y of its middle, a width and a role. */
function drawBox({ label, individual, new: isNew, x, y, w, role = "minor" }) {
  const lines = twoLines(label, Math.floor((w - 12) / letterWidth));
  return svg("g", { class: `${role} ${isNew ? "new" : ""}` },
    svg("title", {}, label, isNew && " (new)"),
    svg("rect", { x, y: y - boxHeight / 2, width: w, height: boxHeight, rx: individual ? boxHeight / 2 : 6 }),
    lines.map((line, i) => svg("text", { x: x + w / 2, y: y + 13.5 * (i - (lines.length - 1) / 2) }, line)));
}

/** Joins the facing sides of two boxes. */
function drawArrow(from, to, kind) {
  const way = Math.sign(to.x - from.x);
  const start = way > 0 ? from.x + from.w : from.x;
  const end = (way > 0 ? to.x : to.x + to.w) - 2 * way;
  const middle = (start + end) / 2;
  return svg("g", { class: kind },
    svg("path", { class: "line", d: `M${start},${from.y} C${middle},${from.y} ${middle},${to.y} ${end - 8 * way},${to.y} H${end}` }),
    svg("path", { d: `M${end - 5 * way},${to.y - 4} L${end},${to.y} L${end - 5 * way},${to.y + 4}` }));
}

const labels = (terms) => terms.map((term) => term.label).join(", ") || "nothing else";

const andMore = (shown, total) =>
  (total > shown.length ? [...shown, { label: `${number(total - shown.length)} more`, role: "minor bare" }] : shown);

// Four columns: the object's parents; the object and the subject's other parents; the subject and its siblings; its children.
function treePicture({ fact, subject, object }) {
  const below = subject.parents.some((term) => term.iri === object.iri);
  const main = { ...subject, role: "subject" };
  const parent = { ...object, role: "object" };
  const copies = (terms) => terms.slice(0, 3).map((term) => ({ ...term }));
  const grandparents = copies(object.parents);
  const otherParents = copies(subject.parents.filter((term) => term.iri !== object.iri));
  const siblings = andMore(copies(object.children.filter((term) => term.iri !== subject.iri)), object.childCount - (below ? 1 : 0));
  const children = andMore(copies(subject.children), subject.childCount);

  const columns = [grandparents, [...otherParents, parent], [main, ...siblings], children].filter((column) => column.length);
  const gap = 44;
  const w = Math.min(200, (width - gap * (columns.length - 1)) / columns.length);
  // The other parents stand above the fact's row and the siblings below it, so that no arrows cross.
  columns.forEach((column, c) => column.forEach((box, i) => {
    const row = column.includes(parent) ? i : otherParents.length + i;
    Object.assign(box, { x: c * (w + gap), y: boxHeight / 2 + row * rowHeight, w });
  }));

  return frame(
    Math.max(...columns.flat().map((box) => box.y)) + boxHeight / 2,
    `Above ${object.label}: ${labels(grandparents)}. Below it: ${labels(siblings)}. ` +
      `Above ${subject.label}: ${labels(otherParents)}. Below it: ${labels(children)}.`,
    grandparents.map((box) => drawArrow(parent, box)),
    otherParents.map((box) => drawArrow(main, box)),
    siblings.map((box) => drawArrow(box, parent)),
    children.map((box) => drawArrow(box, main)),
    drawArrow(main, parent, `main ${fact.status}`),
    columns.flat().map(drawBox),
  );
}

// Rows: the parents of the two terms, the fact, and each fact that supports it, tied to it at the sides.
function relationPicture({ fact, subject, object }) {
  const margin = 26;
  const w = 170;
  const step = 54;
  const xs = [margin, width - margin - w];
  const y = boxHeight / 2 + (subject.parents.length + object.parents.length > 0 ? step : 0);
  const ends = [{ ...subject, role: "subject" }, { ...object, role: "object" }].map((term, side) => ({ ...term, x: xs[side], y, w }));
  const support = (fact.reason.support ?? []).slice(0, maxSupport);

  const caption = (text, at, kind) => svg("text", { class: kind, x: width / 2, y: at }, cut(text, 36));
  const parents = ends.map(({ parents: [first], x }) => first && [
    svg("path", { d: `M${x + w / 2},${y - boxHeight / 2} V${boxHeight + 2} m-4,5 l4,-5 l4,5` }),
    drawBox({ ...first, x, y: boxHeight / 2, w }),
  ]);
  const supporters = support.map((other, i) => {
    const at = y + (i + 1) * step;
    const boxes = [other.subject, other.object].map((label, side) => ({ label, x: xs[side], y: at, w }));
    const ties = [[xs[0], -1], [xs[1] + w, 1]].map(([x, way]) => {
      const out = x + way * (14 + 6 * i);
      return svg("path", { class: "tie", d: `M${x},${at} C${out},${at} ${out},${y} ${x},${y}` });
    });
    return [ties, drawArrow(...boxes), caption(other.predicate, at - 10),
      caption(`${other.clause} ${signed(other.weight)}`, at + 11, "note"), boxes.map(drawBox)];
  });

  return frame(
    y + support.length * step + boxHeight / 2 + 2,
    `Above ${subject.label}: ${labels(subject.parents)}. Above ${object.label}: ${labels(object.parents)}.`,
    parents, supporters, drawArrow(...ends, `main ${fact.status}`), caption(fact.predicate, y - 11), ends.map(drawBox),
  );
}
