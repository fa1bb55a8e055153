// Requests go one at a time, in order. A busy or unreachable server is tried again, and never acts twice.

import { byId } from "./elements.js";
import { sessionEnded } from "./session.js";

const MOST_TRIES = 8;
const WORTH_RETRYING = [429, 502, 503, 504];

let last = Promise.resolve();
let messages = 0; // unanswered; any may be a call for help, so it does not wait for other requests' retries
let stopWaiting = () => {};

export class Refusal extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }

  get withHelpline() {
    return `${this.message} ${this.problem.helpline ?? ""}`;
  }
}

export function request(method, path, body) {
  const result = last.then(() => send(method, path, body));
  last = result.catch(() => {});
  if (path === "/chat") {
    messages++;
    last.then(() => messages--);
    stopWaiting();
  }
  return result;
}

export function showTrouble(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

/** Any message may be a call for help, and with no server only the page has the helpline. */
function unreachable(path) {
  const unseen = path === "/chat" ? ", so your message may not have got through" : "";
  return { detail: `I can't reach the school's server${unseen}.`, helpline: byId("page-helpline")?.textContent };
}

async function send(method, path, body) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRF-Token": document.querySelector("meta[name=csrf-token]").content,
    "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
  };
  // Kept alive, so that turns made just before a reload still arrive.
  const options = { method, headers, body: body && JSON.stringify(body), keepalive: path === "/lesson/moves" };
  for (let tries = 1; ; tries++) {
    const response = await fetch(`/api/v1${path}`, options).catch(() => null);
    const answer = await response?.json().catch(() => null);
    showTrouble("");
    if (response?.ok && answer) return answer;
    if (response?.status === 401) sessionEnded();
    const problem = answer ?? unreachable(path);
    const isInTheWay = messages > 0 && path !== "/chat";
    if (tries === MOST_TRIES || isInTheWay || (answer && !WORTH_RETRYING.includes(response.status))) throw new Refusal(problem);
    showTrouble(`${problem.detail} Trying again… ${problem.helpline ?? ""}`);
    const seconds = Number(response?.headers.get("Retry-After")) || tries;
    await new Promise((resolve) => setTimeout((stopWaiting = resolve), seconds * (1000 + 500 * Math.random())));
  }
}
