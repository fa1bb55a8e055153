// The card that says whose turn it is and what to do, and the buttons that go with it.

import { byId, element } from "../elements.js";

const ICONS = { turn: "hand", free: "hand", take_back: "undo", question: "ask", watch: "look", shown: "look", finished: "done", paused: "pause" };

/** `at` is the number of the move that is next. */
export function showPrompt({ mode, label, text, moves = [], at = 0, tip = "" }) {
  byId("room").dataset.mode = mode;
  byId("pad").ariaDisabled = mode === "watch";
  byId("prompt-icon").setAttribute("href", `/static/icons.svg#${ICONS[mode]}`);
  byId("prompt-label").textContent = label;
  byId("instruction").textContent = text;
  byId("instruction").classList.toggle("long", text.length > 60);
  byId("tip").textContent = tip;
  const chips = moves.map((move, number) => element("li", { className: number < at ? "made" : "", ariaCurrent: number === at ? "step" : null }, move));
  const list = byId("sequence");
  list.replaceChildren(...chips);
  list.scrollLeft = chips[at] ? chips[at].offsetLeft - list.clientWidth / 2 : 0;
}

/** Each is a label and what pressing it does. The focus stays among them, so that the keys still turn the cube. */
export function offer(choices) {
  const holder = byId("choices");
  const labels = choices.map(([label]) => label);
  const before = [...holder.children].map((button) => button.textContent);
  const focused = holder.contains(document.activeElement) && document.activeElement.textContent;
  if (`${labels}` !== `${before}`) {
    holder.replaceChildren(...labels.map(button));
    holder.scrollLeft = 0;
  }
  // The second click of a double click was meant for the button that was there before.
  choices.forEach(([, action], number) => (holder.children[number].onclick = (event) => event.detail < 2 && action()));
  if (focused) holder.children[Math.max(0, labels.indexOf(focused))]?.focus({ preventScroll: true });
}

function button(label) {
  const made = element("button", { className: "quiet" }, label);
  made.style.setProperty("--letters", label.length);
  return made;
}
