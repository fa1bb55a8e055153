// Six photos, from the camera or from files. Only their colours are kept, until the cube opens in the editor.

import { Trouble, answerTo, closeDevice, mayUse, openDevice } from "./devices.js";
import { byId, element } from "./elements.js";
import { showTrouble } from "./server.js";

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
let faces = [];
let busy = false;

async function open() {
  if (!(await mayUse("images"))) return;
  if (faces.length === STEPS.length) faces = [];
  draw();
  dialog.showModal();
  const stream = await openDevice("camera", { video: { facingMode: "environment", width: { ideal: 1280 } } });
  if (!dialog.open) return closeDevice(stream);
  video.srcObject = stream;
  video.classList.toggle("selfie", stream.getVideoTracks()[0].getSettings().facingMode !== "environment");
  video.hidden = false;
  await video.play().catch(() => {}); // it fails if the dialog closes first
  byId("camera-take").hidden = !dialog.open;
  byId("camera-take").focus();
}

function snapshot() {
  const canvas = element("canvas", { width: video.videoWidth, height: video.videoHeight });
  canvas.getContext("2d").drawImage(video, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}

async function read(photos) {
  if (photos.length > STEPS.length) throw new Trouble(`That is ${photos.length} photos. I need six, one of each face.`);
  if (faces.length + photos.length > STEPS.length) faces = [];
  const failures = [];
  for (const photo of photos) {
    try {
      faces.push(await answerTo("POST", "/scan/face", photo));
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      failures.push(photo.name ? `${photo.name}: ${error.message}` : error.message);
    }
    draw();
  }
  if (failures.length) throw new Trouble(failures.join(" "));
  if (faces.length === STEPS.length) await finish();
}

async function finish() {
  const { cube, uncertain, notes } = await answerTo("POST", "/scan", { faces });
  if (!dialog.open) return;
  dialog.close();
  const advice = uncertain.length ? "I'm not sure of the marked stickers. Check them against your cube" : "Check that this matches your cube";
  const help = [...notes, `${advice}, and paint any that are wrong.`].join(" ");
  dispatchEvent(new CustomEvent("cube-scanned", { detail: { cube, doubtful: uncertain, help } }));
}

function draw() {
  const next = STEPS[faces.length];
  byId("camera-step").textContent = next
    ? `Face ${faces.length + 1} of 6: show me ${next}. Don't turn any layers between photos.`
    : "That's all six faces.";
  byId("camera-faces").replaceChildren(...STEPS.map((_, number) => thumbnail(number)));
}

function thumbnail(number) {
  const face = faces[number];
  const label = element("span", { className: "visually-hidden" }, `Face ${number + 1}: ${face ? "seen" : "not seen yet"}`);
  const item = element("li", { className: face ? "done" : "", ariaCurrent: number === faces.length ? "step" : null }, label);
  for (const colour of face?.colours ?? []) item.appendChild(element("span")).style.background = `rgb(${colour})`;
  return item;
}

function warn(text) {
  byId("camera-trouble").textContent = text;
  byId("camera-trouble").hidden = !text;
}

/** One thing at a time, with any trouble shown where the student is looking. */
const attempt = (action) => async () => {
  if (busy) return;
  busy = action !== open; // the browser's own question about the camera may never be answered
  warn("");
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    (dialog.open ? warn : showTrouble)(action === open && dialog.open ? `${error.message} Uploading photos works too.` : error.message);
  } finally {
    busy = false;
  }
};

byId("scan").addEventListener("click", attempt(open));
byId("camera-take").addEventListener("click", attempt(async () => read([await snapshot()])));
byId("camera-upload").addEventListener("click", () => byId("camera-files").click());
byId("camera-files").addEventListener("change", attempt(() => {
  const photos = [...byId("camera-files").files];
  byId("camera-files").value = "";
  return read(photos);
}));
byId("camera-back").addEventListener("click", attempt(() => {
  faces.pop();
  draw();
}));
byId("camera-close").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  closeDevice(video.srcObject);
  video.hidden = byId("camera-take").hidden = true;
});
