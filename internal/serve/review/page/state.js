// What the panes share.

export const noFilter = { class: "", relation: "", status: "open", rule: "", text: "", from: 0, below: 100 };

export const state = {
  filter: { ...noFilter },
  order: "best",
  /** The label of filter.class. */
  classLabel: "",
  /** How many facts the filter shows. */
  total: 0,
  /** The fact in the right pane, as the server's Detail, or null. */
  detail: null,
  /** The state of the store that the page shows. */
  versions: null,
  /** The run's threshold. */
  threshold: 0,
  ...JSON.parse(sessionStorage.getItem("view")),
};

const listeners = [];

export const onFilter = (listener) => listeners.push(listener);

/** Changes the filter, and resolves when the panes show it. A reload keeps it. */
export function setFilter(change, other = {}) {
  Object.assign(state.filter, change);
  Object.assign(state, other);
  const { filter, order, classLabel } = state;
  sessionStorage.setItem("view", JSON.stringify({ filter, order, classLabel }));
  return Promise.all(listeners.map((listener) => listener()));
}
