// The controls that come when they are wanted: turn buttons, keys and the flat picture.

import { MOVES, centreOf } from "../cube/shape.js";
import { byId } from "../elements.js";
import { isSignedOut } from "../session.js";

// A student who writes moves, or asks how to make them, has a use for the buttons.
const WANTS_BUTTONS = ["make_moves", "set_cube", "how_to_turn", "controls", "ask_notation"];
const LESSON_ON_TURNS = 2;

function show(name, on, { remember = true } = {}) {
  byId("room").classList.toggle(`with-${name}`, on);
  byId(`${name}-switch`).ariaPressed = on;
  if (remember) sessionStorage.setItem(name, on);
}

export function listenToControls({ onMove, onUndo }) {
  for (const name of ["pad", "flat"]) {
    if (sessionStorage.getItem(name) === "true") show(name, true);
    byId(`${name}-switch`).addEventListener("click", ({ currentTarget }) => show(name, currentTarget.ariaPressed !== "true"));
  }
  for (const button of document.querySelectorAll("button[data-move]")) button.addEventListener("click", () => onMove(button.dataset.move));
  byId("pad").addEventListener("click", () => show("pad", true));
  byId("undo").addEventListener("click", onUndo);
  addEventListener("keydown", (event) => {
    if (isSignedOut() || event.altKey || event.target.closest("dialog, input")) return;
    if (event.ctrlKey || event.metaKey) return event.key === "z" && onUndo();
    const letter = [event.key.toUpperCase(), event.key.toLowerCase()].find((each) => each in MOVES);
    const keysTurn = document.documentElement.classList.contains("keys");
    if (letter && keysTurn && !event.repeat) onMove(event.shiftKey ? `${letter}'` : letter);
  });
}

/** Unless the student has chosen for themselves. Those of the lesson on turns go with it, if they were never used. */
export function offerButtonsFor({ intent, course }) {
  if (sessionStorage.getItem("pad") !== null) return;
  if (WANTS_BUTTONS.includes(intent)) show("pad", true);
  else show("pad", course.lesson === LESSON_ON_TURNS, { remember: false });
}

/** Each button has its face's colour, which changes with the grip. */
export function colourButtons(cube) {
  for (const swatch of document.querySelectorAll("#pad .sticker")) swatch.dataset.colour = centreOf(cube, swatch.parentElement.dataset.move[0]);
}
