// What the camera and the microphone share: asking for consent, and sending what they caught.

import { byId } from "../elements.js";
import { sessionEnded } from "../session.js";

const MOST_TRIES = 4;
const QUESTIONS = {
  images: ["May I look at photos of your cube?", "The school's server reads the colours and then throws each photo away. It looks only for the cube, never at you."],
  voice: ["May I listen when you press Speak?", "The school's server turns your voice into words and then throws the recording away. You can fix the words before you send them."],
};

/** A failure whose message is for the student. */
export class Trouble extends Error {
  constructor(message, problem) {
    super(message);
    this.problem = problem ?? {};
  }
}

/** Apart from the lesson's own queue, so that a slow photo never holds up a move. */
export async function call(method, path, content) {
  const isFile = content instanceof Blob;
  const headers = {
    "Content-Type": isFile ? "application/octet-stream" : "application/json",
    "X-CSRF-Token": document.querySelector("meta[name=csrf-token]").content,
  };
  const body = isFile ? content : JSON.stringify(content);
  for (let tries = 1; ; tries++) {
    const response = await fetch(`/api/v1${path}`, { method, headers, body }).catch(() => null);
    if (response?.ok) return response;
    if (response?.status === 401) sessionEnded();
    const seconds = Number(response?.headers.get("Retry-After"));
    if (!seconds || tries === MOST_TRIES) {
      const problem = await response?.json().catch(() => null);
      const helpline = response?.status >= 502 ? problem?.helpline : "";
      throw new Trouble(`${problem?.detail ?? "I can't reach the school's server."} ${helpline ?? ""}`.trim(), problem);
    }
    await new Promise((resolve) => setTimeout(resolve, seconds * (1000 + 500 * Math.random())));
  }
}

export const answerTo = async (...request) => (await call(...request)).json();

/** Whether "images" or "voice" may be used, asking the student if theirs is the only yes missing. */
export async function mayUse(kind) {
  const state = await answerTo("GET", "/perception");
  if (kind === "voice" && state.voice_missing) throw new Trouble(state.voice_missing);
  const { allowed, obstacle, policy_version } = state[kind];
  if (allowed) return true;
  if (!(await agrees(kind, obstacle))) return false;
  await call("PUT", `/students/${state.student_id}/consents/${kind}`, { granted: true, policy_version });
  return true;
}

export async function openDevice(name, constraints) {
  if (!navigator.mediaDevices) throw new Trouble(`Your browser only lets me use the ${name} at an https address.`);
  try {
    return await navigator.mediaDevices.getUserMedia(constraints);
  } catch (error) {
    const blocked = error.name === "NotAllowedError";
    throw new Trouble(blocked ? `Your browser has blocked the ${name}. You can allow it beside the address bar.` : `I can't find a ${name} that is free.`);
  }
}

export const closeDevice = (stream) => stream?.getTracks().forEach((track) => track.stop());

function agrees(kind, obstacle) {
  const [question, promise] = QUESTIONS[kind];
  const dialog = byId("consent");
  byId("consent-heading").textContent = obstacle ? "That isn't turned on for you" : question;
  byId("consent-words").textContent = obstacle
    ? `${obstacle} You can still type, and use Enter my cube.`
    : `${promise} You can change your mind on the My data page.`;
  byId("consent-yes").hidden = Boolean(obstacle);
  byId("consent-no").textContent = obstacle ? "OK" : "Not now";
  byId("consent-yes").onclick = () => dialog.close("yes");
  byId("consent-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
