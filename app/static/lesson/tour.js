// A newcomer's first minute: each control is taught by using it, on a cube that does not count.

import { arrowEnds } from "../cube/drawing.js";
import { SOLVED, turned } from "../cube/shape.js";
import { USUAL_VIEW } from "../cube/views.js";
import { byId, stillness, svg } from "../elements.js";
import { offer, showPrompt } from "./prompt.js";

const BESIDE_THE_CUBE = [[2.8, 0.9], [2.8, -0.7]];
const STEPS = [
  { move: "U", face: "F", text: "Drag the top row along the arrow.", tip: "Or press the U key." },
  { move: "R", face: "F", text: "Good! Now drag up, along this arrow.", tip: "Or press the R key." },
  { look: true, text: "Solved! Now drag beside the cube, to look around it.", tip: "Or press Look." },
  { tap: true, text: "Here is your own mixed cube. Now tap any piece." },
];

export class Tour {
  #at = null;
  #cube = null;

  /** `settle` shows the student's own cube. */
  constructor(board, settle) {
    Object.assign(this, { board, settle });
  }

  get isOn() {
    return this.#at !== null;
  }

  start() {
    this.#cube = ["R'", "U'"].reduce(turned, SOLVED);
    this.board.lookFrom(USUAL_VIEW);
    this.#go(0);
  }

  stop() {
    this.#at = null;
    byId("finger").replaceChildren();
  }

  async turn(move) {
    const before = this.#cube;
    const isRight = move === STEPS[this.#at].move;
    if (!STEPS[this.#at].move) return this.#go(this.#at, true);
    if (isRight) [this.#cube, this.#at] = [turned(before, move), this.#at + 1];
    byId("finger").replaceChildren();
    if (!(await this.board.turn(before, move, {}, 260)) || !this.isOn) return;
    this.#go(this.#at, !isRight);
  }

  looked() {
    if (STEPS[this.#at]?.look) this.#go(this.#at + 1);
  }

  /** Whether a tap is what is wanted now. It ends the tour. */
  takesTap() {
    const isWanted = STEPS[this.#at].tap;
    if (isWanted) this.stop();
    return isWanted;
  }

  #go(at, slip = false) {
    const { move, face, look, text, tip } = STEPS[(this.#at = at)];
    if (STEPS[at].tap) this.settle({ cubeOnly: true });
    else this.board.show(this.#cube, { arrow: move });
    if (move) this.board.lookFrom(USUAL_VIEW);
    const label = slip ? "Not quite. Try again" : `Try the controls: ${at + 1} of ${STEPS.length}`;
    showPrompt({ mode: "turn", label, text: slip ? text.replace(/^\w+! /, "") : text, tip });
    offer([["Skip this", () => (this.stop(), this.settle())]]);
    this.#point(move ? arrowEnds(move, face, USUAL_VIEW) : look ? BESIDE_THE_CUBE : [[0.2, 0.7], [0.2, 0.5]]);
  }

  #point(path) {
    const finger = svg("use", { href: "/static/icons.svg#hand", x: -0.45, y: -0.1, width: 1.1, height: 1.1 });
    const [from, to] = path.map(([x, y]) => `${x}px ${y}px`);
    finger.style.translate = from;
    byId("finger").replaceChildren(finger);
    if (!stillness.matches) finger.animate({ translate: [from, from, to, to] }, { duration: 1700, iterations: 3, easing: "ease-in-out" });
  }
}
