// A student in a class: the teacher's pause, what the teacher sends, and a raised hand.

import { byId, onPress } from "../elements.js";
import { poll } from "../polling.js";
import { request } from "../server.js";

let closure = null; // why the tutor is closed, if it is

export const isClosed = () => closure !== null;

/** The cube is put away. The chat and Get help stay, since every message is still screened. */
export function showClosure(closed) {
  closure = closed;
  byId("room").classList.toggle("closed", isClosed());
  byId("closed").hidden = !closed;
  if (!closed) return;
  byId("closed-label").textContent = closed.label;
  byId("closed-text").textContent = closed.text;
  byId("to-study").hidden = !closed.reason.startsWith("study");
}

/** `catchUp` fetches the lesson again, and gives false if this is no moment for it. */
export function listenToClassroom({ catchUp, onPause, tryTo }) {
  let seen; // what was last sent
  let mustCatchUp = false;
  poll("/api/v1/classroom", async (response) => {
    if (!response) return;
    const { in_a_class, pause, sent, has_cube, hand_up } = await response.json();
    byId("hand").hidden = !in_a_class;
    byId("hand").ariaPressed = hand_up;
    byId("class-cube").hidden = !has_cube;
    const wasPaused = closure?.reason === "class_paused";
    if (pause && !closure) onPause();
    if (pause ? !closure : wasPaused) showClosure(pause);
    mustCatchUp ||= seen !== undefined && sent !== null && sent !== seen;
    seen = sent;
    if (mustCatchUp && !closure) mustCatchUp = !catchUp();
    return in_a_class;
  });
  onPress(byId("hand"), async () => {
    const up = byId("hand").ariaPressed !== "true";
    if (await tryTo(request("PUT", "/classroom/hand", { up }))) byId("hand").ariaPressed = up;
  });
}
