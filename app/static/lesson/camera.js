// Six photos, from the camera or from files. Only their colours are kept, until the cube opens in the editor.

import { byId, element, onPress } from "../elements.js";
import { showTrouble } from "../server.js";
import { Trouble, answerTo, closeDevice, mayUse, openDevice } from "./devices.js";

// In URFDLB order on a Western cube. The server works out the order and the turns, so any will do.
const STEPS = [
  "the white centre, with blue on top",
  "the red centre, with white on top",
  "the green centre, with white on top",
  "the yellow centre, with green on top",
  "the orange centre, with white on top",
  "the blue centre, with white on top",
];

const dialog = byId("camera");
const video = byId("camera-view");
let faces = STEPS.map(() => null);
let chosen = 0; // the face that the next photo is of, or -1 if all are taken
let busy = false;

async function open({ afresh = !faces.includes(null) } = {}) {
  if (!(await mayUse("images"))) return;
  if (afresh) faces = STEPS.map(() => null);
  choose(faces.indexOf(null));
  dialog.showModal();
  const stream = await openDevice("camera", { video: { facingMode: "environment", width: { ideal: 1280 } } });
  if (!dialog.open) return closeDevice(stream);
  video.srcObject = stream;
  video.classList.toggle("selfie", stream.getVideoTracks()[0].getSettings().facingMode !== "environment");
  video.hidden = false;
  await video.play().catch(() => {}); // it fails if the dialog closes first
  byId("camera-take").hidden = !dialog.open;
  if (chosen >= 0) byId("camera-take").focus();
}

function snapshot() {
  const canvas = element("canvas", { width: video.videoWidth, height: video.videoHeight });
  canvas.getContext("2d").drawImage(video, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}

async function read(photos) {
  const room = new Set([chosen, ...[...faces.keys()].filter((number) => !faces[number])].filter((number) => number >= 0)).size;
  if (photos.length === STEPS.length) [faces, chosen] = [STEPS.map(() => null), 0];
  else if (!room) throw new Trouble("I have all six faces. Press the one that you want to take again.");
  else if (photos.length > room) throw new Trouble(`That is ${photos.length} photos, and I need only ${room}.`);
  const failures = [];
  for (const photo of photos) {
    try {
      const number = chosen;
      faces[number] = await answerTo("POST", "/scan/face", photo);
      choose(faces.indexOf(null));
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      failures.push(photo.name ? `${photo.name}: ${error.message}` : error.message);
    }
  }
  if (failures.length) throw new Trouble(failures.join(" "));
  if (!faces.includes(null)) await finish();
}

async function finish() {
  const { cube, uncertain, notes } = await answerTo("POST", "/scan", { faces }).catch((error) => {
    for (const number of error.problem?.retake ?? []) faces[number] = null;
    choose(faces.indexOf(null), { isRetake: true });
    throw error;
  });
  if (!dialog.open) return;
  dialog.close();
  const advice = uncertain.length ? "I'm not sure of the squares marked with a ?. Check them against your cube" : "Check that this matches your cube";
  const help = [...notes, `${advice}, and paint any that are wrong.`].join(" ");
  dispatchEvent(new CustomEvent("cube-scanned", { detail: { cube, doubtful: uncertain, help } }));
}

/** Faces may come in any order, so one that is taken again is not asked for by its colour. */
function choose(number, { isRetake = Boolean(faces[number]) } = {}) {
  const hadFocus = byId("camera-faces").contains(document.activeElement);
  const wanted = isRetake ? "take this one again" : `show me ${STEPS[number]}`;
  chosen = number;
  byId("camera-step").textContent =
    number < 0 ? "That's all six faces. Press any one to take it again." : `Face ${number + 1} of 6: ${wanted}. Don't turn any layers between photos.`;
  byId("camera-faces").replaceChildren(...faces.map(thumbnail));
  if (hadFocus) byId("camera-faces").querySelector("[aria-current]")?.focus();
}

function thumbnail(face, number) {
  const ariaLabel = `Face ${number + 1}: ${face ? "seen. Take it again" : "not seen yet"}`;
  const button = element("button", { className: face ? "done" : "", ariaLabel, ariaCurrent: number === chosen ? "step" : null });
  for (const colour of face?.colours ?? []) button.appendChild(element("span")).style.background = `rgb(${colour})`;
  button.onclick = () => busy || choose(number);
  return element("li", {}, button);
}

function warn(text) {
  byId("camera-trouble").textContent = text;
  byId("camera-trouble").hidden = !text;
}

/** One thing at a time, with any trouble shown where the student is looking. */
const attempt = (action, options) => async () => {
  if (busy) return;
  busy = action !== open; // the browser's own question about the camera may never be answered
  warn("");
  try {
    await action(options);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    (dialog.open ? warn : showTrouble)(action === open && dialog.open ? `${error.message} Uploading photos works too.` : error.message);
  } finally {
    busy = false;
  }
};

onPress(byId("scan"), attempt(open));
onPress(byId("retake"), attempt(open, { afresh: false }));
byId("camera-take").addEventListener("click", attempt(async () => read([await snapshot()])));
byId("camera-upload").addEventListener("click", () => byId("camera-files").click());
byId("camera-files").addEventListener("change", attempt(() => {
  const photos = [...byId("camera-files").files];
  byId("camera-files").value = "";
  return read(photos);
}));
dialog.addEventListener("close", () => {
  closeDevice(video.srcObject);
  video.hidden = byId("camera-take").hidden = true;
});
