// Starts the page, and keeps it in step with the store, which other commands and tabs may change.
import { call } from "./api.js";
import { inTurn, isBusy } from "./commands.js";
import { onStale } from "./decide.js";
import { showFact } from "./detail.js";
import { byId, fill, toast } from "./dom.js";
import { showRelations } from "./filters.js";
import { learn, showLearned } from "./learn.js";
import { renew, restart, resume } from "./queue.js";
import { renewRules, showTabs } from "./rules.js";
import { recall, setFilter, state } from "./state.js";
import { showFormats } from "./toolbar.js";
import { renewTree, startTree } from "./tree.js";

const pollMilliseconds = 2000;

let runWarning = "";

function warn(message) {
  if (byId("warning").textContent !== message) fill(byId("warning"), message);
}

/** Given the result that the list shows, it leaves a newer one for the next poll to notice. */
async function loadRun(result) {
  const run = await call("run");
  document.title = `${run.title} · Espalier`;
  fill(byId("title"), run.title);
  warn((runWarning = run.warning));
  Object.assign(state, { versions: { ...run.versions, result: result ?? run.versions.result }, threshold: run.threshold });
  showRelations(run.relations);
  showFormats(run.formats);
}

async function catchUp() {
  const versions = await call("versions");
  if (versions.result !== state.versions.result) {
    await loadRun();
    await Promise.all([restart(state.detail?.fact.id), renewTree(), renewRules()]);
    toast("A new run has finished. These are its facts.");
  } else if (versions.decisions !== state.versions.decisions) {
    await loadRun(versions.result);
    await Promise.all([renew(), renewTree(), renewRules(), showFact(state.detail?.fact.id)]);
  }
}

async function poll() {
  try {
    if (!document.hidden && !isBusy()) {
      const versions = await call("versions");
      warn(runWarning);
      if (JSON.stringify(versions) !== JSON.stringify(state.versions)) await inTurn(catchUp);
    }
  } catch (error) {
    warn(error.message);
  }
  setTimeout(poll, pollMilliseconds);
}

addEventListener("unhandledrejection", ({ reason }) => toast(reason.message, true));

onStale(catchUp);

byId("learn").onclick = async () => {
  const learned = await learn();
  await inTurn(catchUp);
  if (await showLearned(learned)) byId("undo").click();
};

byId("welcome").hidden = localStorage.getItem("welcomed") === "true";
byId("welcomed").onclick = () => {
  localStorage.setItem("welcomed", (byId("welcome").hidden = true));
  byId("list").focus();
};

inTurn(async () => {
  try {
    await loadRun();
    await resume();
    // A run that only fills properties has no terms to show.
    if (!recall("view") && state.total === 0 && state.progress.facts.open > 0) await setFilter({ kind: "" });
    showTabs();
    byId("list").focus();
    await startTree();
    setTimeout(poll, pollMilliseconds);
  } catch (error) {
    warn(error.message);
  }
});
