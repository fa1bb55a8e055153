// The cube laid flat. Its stickers are buttons, with one tab stop and arrow keys between them.

import { element } from "../elements.js";
import { COLOURS, FACES, POSITIONS } from "./shape.js";

const CORNER_OF = { U: [0, 3], L: [3, 0], F: [3, 3], R: [3, 6], B: [3, 9], D: [6, 3] };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PLACES = [
  "top left", "top edge", "top right", "left edge", "centre", "right edge", "bottom left", "bottom edge", "bottom right",
];

const faceOf = (number) => FACES[Math.floor(number / 9)];

function rowAndColumn(number) {
  const [top, left] = CORNER_OF[faceOf(number)];
  return [top + Math.floor((number % 9) / 3), left + (number % 3)];
}

export class Net {
  #stickers = [];

  /** `onPress` is given a sticker's number, and `onLetter` also the colour whose letter was typed on it. */
  constructor(holder, onPress, onLetter) {
    Object.assign(this, { onPress, onLetter });
    for (const face of FACES) {
      const square = element("div", { className: "face" });
      Object.assign(square.dataset, { face, name: POSITIONS[face] });
      for (let place = 0; place < 9; place++) square.append(this.#makeSticker(this.#stickers.length));
      holder.append(square);
    }
  }

  paint(cube, { lit = [], doubtful = [] } = {}) {
    this.#stickers.forEach((sticker, number) => {
      const doubt = doubtful.includes(number) ? ", please check" : "";
      sticker.dataset.colour = cube[number];
      sticker.ariaLabel = `${POSITIONS[faceOf(number)]} face, ${PLACES[number % 9]}: ${COLOURS[cube[number]] ?? "blank"}${doubt}`;
      sticker.classList.toggle("lit", lit.includes(number));
      sticker.classList.toggle("doubtful", Boolean(doubt));
    });
  }

  focus(number = 0) {
    this.#stickers.forEach((sticker, each) => (sticker.tabIndex = each === number ? 0 : -1));
    this.#stickers[number].focus();
  }

  #makeSticker(number) {
    const sticker = element("button", { type: "button", className: "sticker", tabIndex: number ? -1 : 0 });
    sticker.addEventListener("click", () => {
      this.focus(number);
      this.onPress(number);
    });
    sticker.dataset.number = number;
    sticker.addEventListener("keydown", (event) => this.#key(event, number));
    this.#stickers.push(sticker);
    return sticker;
  }

  #key(event, number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const letter = event.key.toUpperCase();
    if (letter in COLOURS) this.onLetter?.(number, letter);
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const wanted = rowAndColumn(number).map((along, axis) => along + ARROWS[event.key][axis]);
    const next = this.#stickers.findIndex((_, other) => `${rowAndColumn(other)}` === `${wanted}`);
    if (next >= 0) this.focus(next);
  }
}
