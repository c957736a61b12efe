// Talks to the server. The token comes in the address's fragment, which a browser sends to no one.

function takeToken() {
  if (location.hash.length <= 1) return false;
  sessionStorage.setItem("token", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return true;
}

takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());

export async function request(name, body = {}) {
  let response;
  try {
    response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${sessionStorage.getItem("token")}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
  } catch {
    throw new Error("The server does not answer. Run espalier review again; your earlier decisions are safe.");
  }
  if (!response.ok) {
    const message = (await response.text()).trim();
    // A message may begin with a path, whose case matters.
    const sentence = message.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
    throw new Error(`${sentence}${/[.?]$/.test(message) ? "" : "."}`);
  }
  return response;
}

export const call = async (name, body) => (await request(name, body)).json();

/**
 * Wraps a task that redraws from the current state. Calls that come while it runs share one more run,
 * so a held key or a dragged slider never builds up a backlog. Each call resolves when the page is current.
 */
export function coalesce(task) {
  let running = Promise.resolve();
  let waiting;
  return () => {
    waiting ??= running.then(() => {
      waiting = null;
      const run = task();
      running = run.catch(() => {});
      return run;
    });
    return waiting;
  };
}
