// Asking the server for news. None of the routes that are polled keeps a session alive.

import { isSignedOut, sessionEnded } from "./session.js";

const EVERY_MS = 3000;

/** `hear` is given each response, or null if there was none, and may give false to stop. A hidden tab does not ask. */
export async function poll(address, hear) {
  while (true) {
    if (!document.hidden && !isSignedOut()) {
      const response = await fetch(address, { redirect: "manual", signal: AbortSignal.timeout(3 * EVERY_MS) }).catch(() => null);
      if (response?.status === 401 || response?.type === "opaqueredirect") sessionEnded();
      else if ((await hear(response?.ok ? response : null)) === false) return;
    }
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS * (0.8 + 0.4 * Math.random())));
  }
}
