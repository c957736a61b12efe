// Starts the page, and keeps it in step with the store, which other commands and tabs may change.
import { call } from "./api.js";
import { inTurn, isBusy } from "./commands.js";
import { showFact } from "./detail.js";
import { byId, fill, toast } from "./dom.js";
import { showRelations } from "./filters.js";
import { renew, restart } from "./queue.js";
import { renewRules } from "./rules.js";
import { state } from "./state.js";
import { learn, showFormats } from "./toolbar.js";
import { renewTree, startTree } from "./tree.js";

const pollMilliseconds = 2000;

let runWarning = "";

function warn(message) {
  if (byId("warning").textContent !== message) fill(byId("warning"), message);
}

async function loadRun() {
  const run = await call("run");
  document.title = `${run.title} · Espalier`;
  fill(byId("title"), run.title);
  warn((runWarning = run.warning));
  Object.assign(state, { versions: run.versions, threshold: run.threshold });
  showRelations(run.relations);
  showFormats(run.formats);
  await restart(state.detail?.fact.id);
}

async function catchUp() {
  const versions = await call("versions");
  if (versions.result !== state.versions.result) {
    await Promise.all([loadRun(), renewTree(), renewRules()]);
    toast("A new run has finished. These are its facts.");
  } else if (versions.decisions !== state.versions.decisions) {
    state.versions = versions;
    await Promise.all([renew(), renewTree(), showFact(state.detail?.fact.id)]);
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

byId("learn").onclick = async () => {
  const message = await learn();
  await inTurn(catchUp);
  toast(message);
};

inTurn(async () => {
  try {
    await loadRun();
    byId("list").focus();
    await startTree();
    setTimeout(poll, pollMilliseconds);
  } catch (error) {
    warn(error.message);
  }
});
