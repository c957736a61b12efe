// What the panes share.

export const noFilter = { class: "", relation: "", status: "open", rule: "", text: "", from: 0, below: 100 };

export const state = {
  /** Its kind is "term" or "merged" while the unit of review is the term. */
  filter: { ...noFilter, kind: "term" },
  order: "teaching",
  /** The label of filter.class. */
  classLabel: "",
  /** How many facts the filter shows. */
  total: 0,
  /** The fact in the right pane, as the server's Detail, or null. */
  detail: null,
  /** The state of the store that the page shows. */
  versions: null,
  /** How many facts and terms are accepted, rejected, added and open. */
  progress: null,
  /** The probability from which a fact is added. */
  threshold: 0,
  ...recall("view"),
};

/** Gives what this tab has remembered, which a reload keeps. */
export function recall(name) {
  return JSON.parse(sessionStorage.getItem(name));
}

export const remember = (name, value) => sessionStorage.setItem(name, JSON.stringify(value));

export const byTerm = () => ["term", "merged"].includes(state.filter.kind);

/** The noun for what the queue lists. */
export const unit = () => (byTerm() ? "term" : "fact");

const listeners = [];

export const onFilter = (listener) => listeners.push(listener);

/** Changes the filter, and resolves when the panes show it. A reload keeps it. */
export function setFilter(change, other = {}) {
  Object.assign(state.filter, change);
  Object.assign(state, other);
  const { filter, order, classLabel } = state;
  remember("view", { filter, order, classLabel });
  return Promise.all(listeners.map((listener) => listener()));
}
