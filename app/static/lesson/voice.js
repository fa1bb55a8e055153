// Push to talk, and replies read aloud. A transcript only fills the message box: the student sends it.

import { Trouble, answerTo, call, closeDevice, mayUse, openDevice } from "./devices.js";
import { byId } from "./elements.js";

const LONGEST_MS = 29_000;
const HOLD_MS = 600; // a longer press talks until it is let go; a shorter one, until the next press
const LONGEST_PIECE = 1000;

const button = byId("speak");
const player = new Audio();
let recorder = null;
let busy = false;
let pressedAt = -Infinity;
let reading = 0; // counts up to cancel whatever is being read aloud

const tell = (text) => (byId("voice-status").textContent = text);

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
  button.textContent = on ? "Stop" : "Speak";
  button.classList.toggle("recording", on);
}

function hush() {
  reading++;
  player.pause();
}

/** A line at a time, so that a long reply starts soon. The next line is fetched while one plays. */
async function readAloud(text) {
  hush();
  const mine = reading;
  let playing = null;
  for (const line of text.match(new RegExp(`\\S.{0,${LONGEST_PIECE - 1}}(?!\\S)`, "g")) ?? []) {
    const sound = await (await call("POST", "/speak", { text: line })).blob();
    await playing;
    if (mine !== reading) return;
    URL.revokeObjectURL(player.src);
    player.src = URL.createObjectURL(sound);
    playing = new Promise((resolve) => {
      player.onpause = player.onerror = resolve;
      player.play().catch(resolve);
    });
  }
}

button.addEventListener("pointerdown", (event) => {
  pressedAt = event.timeStamp;
  toggle();
});
button.addEventListener("pointerup", (event) => event.timeStamp - pressedAt > HOLD_MS && recorder?.stop());
// Keys and screen readers click without a pointer.
button.addEventListener("click", (event) => event.detail === 0 && event.timeStamp - pressedAt > HOLD_MS && toggle());
byId("say").addEventListener("submit", () => busy || tell(""));
byId("aloud").addEventListener("change", ({ target }) => {
  if (!target.checked) return hush();
  const latest = [...document.querySelectorAll(".bubble.tutor")].at(-1)?.querySelectorAll("p") ?? [];
  readAloud([...latest].map((line) => line.textContent).join("\n")).catch(explain);
});
addEventListener("tutor-said", ({ detail }) => byId("aloud").checked && !recorder && readAloud(detail.reply.text).catch(explain));
