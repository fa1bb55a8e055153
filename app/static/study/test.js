// The test. Turns show at once, and the server, which keeps the clock and judges the cube, is sent all of them so far.

import { SOLVED } from "../cube/shape.js";
import { byId, onPress } from "../elements.js";
import { isSignedOut, sessionEnded } from "../session.js";
import { BareCube } from "./bare_cube.js";

const RETRY_MS = 1000;
const BETWEEN_SENDS_MS = 200;
const ENDINGS = { solved: "You made the white cross!", out_of_time: "Time is up for that cube. Thanks for trying.", gave_up: "That cube is over. Thanks for trying." };
const UNREACHABLE = "I can't reach the school's server. Trying again…";

let sheet = null; // the server's last word
let endsAt = 0; // by this device's clock
let last = Promise.resolve();
let isSendDue = false;

const cube = new BareCube(keepAndSend);
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const isRunning = () => Boolean(sheet?.attempt && !sheet.attempt.ending);
const thisCube = () => ({ test: sheet.test, number: sheet.attempt.number });
const keyOf = (attempt) => `test ${document.body.dataset.viewer} ${attempt.started_at}`;
const startsWith = (moves, first) => first.every((move, at) => moves[at] === move);

cube.mayTurn = () => !sheet.attempt || (isRunning() && Date.now() < endsAt && cube.moves.length < sheet.most_moves);

/** In a queue of its own, so that a call for help never waits behind the cube. `body` is read when its turn comes. */
function ask(path, body) {
  last = last.then(async () => {
    const headers = { "Content-Type": "application/json", "X-CSRF-Token": document.querySelector("meta[name=csrf-token]").content };
    for (;;) {
      const options = body ? { method: "POST", headers, body: JSON.stringify(body()) } : {};
      const response = await fetch(`/api/v1/study/test${path}`, options).catch(() => null);
      const answer = await response?.json().catch(() => null);
      if (response?.ok && answer) return show(answer);
      if (response?.status === 401) return sessionEnded();
      // The teacher has gone on, the student has left, or another tab has turned the cube.
      if (answer && response.status < 500) return location.reload();
      say(UNREACHABLE);
      await sleep(RETRY_MS);
    }
  });
}

/** Kept in the tab too, for those that a reload would overtake. */
function keepAndSend() {
  if (!isRunning()) return;
  sessionStorage.setItem(keyOf(sheet.attempt), JSON.stringify(cube.moves));
  if (isSendDue) return;
  isSendDue = true;
  ask("/moves", () => {
    isSendDue = false;
    return { ...thisCube(), moves: cube.moves };
  });
  last = last.then(() => sleep(BETWEEN_SENDS_MS));
}

function show(next) {
  const [was, { attempt }] = [sheet?.attempt, next];
  if (sheet && next.test !== sheet.test) return location.reload();
  const isFirst = !sheet;
  sheet = next;
  if (!attempt) cube.show(SOLVED);
  else if (attempt.ending) cube.show(attempt.cube, attempt.moves);
  else takeUp(attempt, was?.number !== attempt.number);
  const begun = attempt ? attempt.number + 1 : 0;
  document.body.classList.toggle("testing", isRunning());
  byId("before").hidden = Boolean(attempt);
  byId("clock").hidden = byId("give-up").hidden = !isRunning();
  byId("start").hidden = isRunning() || begun === sheet.cubes;
  byId("start").textContent = `Start cube ${begun + 1} of ${sheet.cubes}`;
  byId("go-on").hidden = isRunning() || begun < sheet.cubes;
  if (attempt) byId("heading").textContent = `Cube ${begun} of ${sheet.cubes}`;
  say(ENDINGS[attempt?.ending] ?? "");
  if (!isFirst && (was?.number !== attempt?.number || was?.ending !== attempt?.ending)) {
    byId("give-up").open = false;
    scrollTo(0, 0);
    byId(isRunning() ? "main" : "news").focus({ preventScroll: true });
  }
}

function takeUp(attempt, isNew) {
  endsAt = Date.now() + 1000 * attempt.seconds_left;
  showClock();
  if (!isNew && startsWith(cube.moves, attempt.moves)) return;
  const kept = JSON.parse(sessionStorage.getItem(keyOf(attempt))) ?? [];
  cube.show(attempt.cube, startsWith(kept, attempt.moves) ? kept : attempt.moves);
  if (cube.moves.length > attempt.moves.length) keepAndSend();
}

function say(text) {
  if (byId("news").textContent !== text) byId("news").textContent = text;
}

function showClock() {
  const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  byId("clock").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

async function watchTheClock() {
  for (;;) {
    await sleep(250);
    if (!isRunning() || isSignedOut()) continue;
    showClock();
    if (Date.now() < endsAt) continue;
    ask("");
    await Promise.all([last, sleep(RETRY_MS)]);
  }
}

onPress(byId("start"), () => {
  const next = { test: sheet.test, number: sheet.attempt ? sheet.attempt.number + 1 : 0 };
  ask("/begin", () => next);
});
onPress(byId("stop"), () => {
  const stopped = thisCube();
  ask("/give-up", () => stopped);
});
ask("");
watchTheClock();
