// Push to talk, and replies read aloud. A transcript only fills the message box: the student sends it.

import { byId } from "../elements.js";
import { Trouble, answerTo, call, closeDevice, mayUse, openDevice } from "./devices.js";

const LONGEST_MS = 29_000;
const HOLD_MS = 600; // a longer press talks until it is let go; a shorter one, until the next press
const LONGEST_PIECE = 1000;
const SILENCE = "/static/lesson/silence.wav";

const button = byId("speak");
const player = new Audio();
let recorder = null;
let busy = false;
let pressedAt = -Infinity;
let reading = 0; // counts up to cancel whatever is being read aloud

let latest = "";

function tell(text) {
  byId("voice-status").textContent = text;
  byId("hear").hidden = true;
}

function explain(error) {
  if (!(error instanceof Trouble)) throw error;
  tell(error.message);
}

async function toggle() {
  if (recorder) return recorder.stop();
  if (busy) return;
  busy = true;
  await listen().catch(explain).finally(() => (busy = false));
}

async function listen() {
  hush();
  if (!(await mayUse("voice"))) return;
  const recording = await record(await openDevice("microphone", { audio: true }));
  tell("Working out what you said…");
  const { text } = recording.size ? await answerTo("POST", "/transcribe", recording) : {};
  if (!text) return tell("I didn't hear anything. Try again a little closer.");
  byId("message").value = `${byId("message").value} ${text}`.trim();
  byId("message").focus();
  tell("Check what I heard, then press Send.");
}

async function record(stream) {
  const pieces = [];
  recorder = new MediaRecorder(stream);
  recorder.ondataavailable = ({ data }) => pieces.push(data);
  recorder.start();
  const timer = setTimeout(toggle, LONGEST_MS);
  showRecording(true);
  tell("Listening…");
  await new Promise((resolve) => (recorder.onstop = resolve));
  clearTimeout(timer);
  closeDevice(stream);
  recorder = null;
  showRecording(false);
  return new Blob(pieces);
}

function showRecording(on) {
  button.ariaLabel = button.title = on ? "Stop" : "Speak";
  button.classList.toggle("recording", on);
}

function hush() {
  reading++;
  player.pause();
}

/** A line at a time, so that a long reply starts soon. The next line is fetched while one plays. */
async function readAloud(text) {
  if (!player.src.endsWith(SILENCE)) player.pause();
  const mine = ++reading;
  let playing = null;
  for (const line of text.match(new RegExp(`\\S.{0,${LONGEST_PIECE - 1}}(?!\\S)`, "g")) ?? []) {
    const sound = await (await call("POST", "/speak", { text: line })).blob();
    await playing;
    if (mine !== reading) return;
    URL.revokeObjectURL(player.src);
    player.src = URL.createObjectURL(sound);
    playing = new Promise((resolve) => (player.onpause = player.onerror = resolve));
    play();
  }
}

/** Safari lets a player make sound only once a tap has started it. Until then, one is asked for. */
function play() {
  player.play().catch((error) => {
    if (error.name === "AbortError") return;
    const needsTap = error.name === "NotAllowedError";
    tell(needsTap ? "Your browser wants a tap before I can speak." : "Your browser could not play my voice.");
    byId("hear").hidden = !needsTap;
  });
}

button.addEventListener("pointerdown", (event) => {
  pressedAt = event.timeStamp;
  toggle();
});
button.addEventListener("pointerup", (event) => event.timeStamp - pressedAt > HOLD_MS && recorder?.stop());
// Keys and screen readers click without a pointer.
button.addEventListener("click", (event) => event.detail === 0 && event.timeStamp - pressedAt > HOLD_MS && toggle());
byId("say").addEventListener("submit", () => busy || tell(""));
byId("hear").addEventListener("click", () => {
  tell("");
  play();
});
byId("aloud").addEventListener("change", ({ target }) => {
  if (!target.checked) return hush();
  player.src = SILENCE; // started within the tap, since the speech comes too late for that
  play();
  readAloud(latest).catch(explain);
});
addEventListener("tutor-said", ({ detail }) => {
  latest = detail.reply.text;
  if (!busy) tell("");
  if (byId("aloud").checked && !recorder) readAloud(latest).catch(explain);
});
addEventListener("signed-out", () => {
  latest = "";
  hush();
  recorder?.stop();
});
