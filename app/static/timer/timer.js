// A stopwatch for a real cube, and the student's own times.

import { turnPictures } from "../cube/pictures.js";
import { byId, element, onPress } from "../elements.js";
import { Refusal, request, showTrouble } from "../server.js";
import { plot } from "./plot.js";

const SHORTEST_MS = 700; // a stop sooner than this is the second half of a double click
const RECENT = 5;

let times = [];
let startedAt = null;
let stoppedAt = -Infinity;
let ticking = null;

const goal = () => byId("goals").querySelector(":checked").value;
const forGoal = () => times.filter((time) => time.goal === goal());

function clockFace(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  const [minutes, seconds] = [Math.floor(tenths / 600), ((tenths % 600) / 10).toFixed(1)];
  return minutes ? `${minutes}:${seconds.padStart(4, "0")}` : seconds;
}

const inWords = (milliseconds) => `${clockFace(milliseconds)}${milliseconds < 60_000 ? " s" : ""}`;

function press() {
  const now = performance.now();
  if (now - (startedAt ?? stoppedAt) < SHORTEST_MS) return;
  const took = startedAt === null ? null : Math.round(now - startedAt);
  [startedAt, stoppedAt] = took === null ? [now, stoppedAt] : [null, now];
  clearInterval(ticking);
  byId("clock").classList.toggle("running", took === null);
  byId("clock-action").textContent = took === null ? "Stop" : "Start";
  byId("goals").disabled = took === null;
  byId("reading").textContent = clockFace(took ?? 0);
  if (took === null) ticking = setInterval(() => (byId("reading").textContent = clockFace(performance.now() - startedAt)), 50);
  else save({ goal: goal(), milliseconds: took });
}

async function save(time) {
  const isSaved = await load("POST", "/times", time);
  const earlier = forGoal().slice(0, -1).map(({ milliseconds }) => milliseconds);
  const isBest = isSaved && earlier.length > 0 && time.milliseconds < Math.min(...earlier);
  byId("save-again").hidden = isSaved;
  byId("save-again").onclick = (event) => event.detail < 2 && save(time);
  byId("result").textContent = `That took ${inWords(time.milliseconds)}.${isBest ? " It is your best yet!" : ""}`;
}

async function load(method, path, body) {
  try {
    const answer = await request(method, path, body);
    times = answer.times;
    if (method !== "DELETE") showMix(answer.scramble);
    showTimes();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTrouble(error.message);
    return false;
  }
}

function showMix(moves) {
  byId("mix").textContent = moves.join(" ");
  byId("mix-pictures").replaceChildren(...turnPictures(moves));
}

function showTimes() {
  const taken = forGoal().map(({ milliseconds }) => milliseconds);
  byId("no-times").hidden = taken.length > 0;
  byId("my-times").hidden = !taken.length;
  if (!taken.length) return;
  const recent = taken.slice(-RECENT);
  byId("best").textContent = inWords(Math.min(...taken));
  byId("average").textContent = recent.length < RECENT ? "–" : inWords(recent.reduce((a, b) => a + b) / RECENT);
  byId("plot").replaceChildren(...plot(taken));
  byId("plot").ariaLabel = `A plot of your times, from ${inWords(taken[0])} at first to ${inWords(taken.at(-1))} now.`;
  byId("times").replaceChildren(...forGoal().map(row).reverse());
}

function row({ number, milliseconds }, at) {
  const remove = element("button", { className: "quiet small", ariaLabel: `Delete try ${at + 1}` }, "Delete");
  onPress(remove, () => load("DELETE", `/times/${number}`));
  return element("li", { className: "row apart" }, `Try ${at + 1}: ${inWords(milliseconds)}`, remove);
}

byId("clock").addEventListener("click", press);
byId("goals").addEventListener("change", () => {
  sessionStorage.setItem("timed", goal());
  showTimes();
});
addEventListener("keydown", (event) => {
  const hasItsOwnUse = startedAt === null && event.target.closest("a, summary, button:not(#clock)");
  if (event.key !== " " || hasItsOwnUse) return;
  event.preventDefault();
  if (!event.repeat) press();
});
byId("clock").addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

for (const choice of byId("goals").elements) choice.checked ||= choice.value === sessionStorage.getItem("timed");
load("GET", "/times");
