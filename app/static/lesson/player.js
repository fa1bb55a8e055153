// The tutor's turns, one at a time, for the student to watch.

import { moveInWords, turned } from "../cube/shape.js";
import { offer, showPrompt } from "./prompt.js";

const SLOW = { look: 800, turn: 650 };
const QUICK = { look: 200, turn: 280 };
const MOST_SLOW_TURNS = 16;

export class Player {
  #run = null; // what is playing now; replacing it stops the loop that holds the old one
  #wake = null;
  #paused = false;

  /** `settle` gives the student their cube and their turn back. */
  constructor(board, settle) {
    Object.assign(this, { board, settle });
  }

  get isPlaying() {
    return this.#run !== null;
  }

  /** A clip is a cube, moves, marks, and whether it is only a copy of the student's cube. */
  async play({ cube, moves, marks, isCopy }) {
    const run = (this.#run = Symbol());
    const pace = moves.length > MOST_SLOW_TURNS ? QUICK : SLOW;
    const label = isCopy ? "Just watch: this is a copy" : "My turn: just watch";
    this.#setPaused(false);
    for (const [at, move] of moves.entries()) {
      this.board.show(cube, { ...marks, arrow: move });
      this.board.bringIntoSight({ stay: at > 0 });
      showPrompt({ mode: "watch", label, text: `I turn ${moveInWords(cube, move)}.`, moves, at });
      await new Promise((resolve) => setTimeout(resolve, pace.look));
      if (this.#paused && this.#run === run) await new Promise((resolve) => (this.#wake = resolve));
      if (this.#run !== run) return;
      await this.board.turn(cube, move, { ...marks, arrow: move }, pace.turn);
      if (this.#run !== run) return;
      cube = turned(cube, move);
    }
    if (isCopy) await new Promise((resolve) => setTimeout(resolve, 2 * pace.look)); // to see what came of it
    if (this.#run === run) this.#finish();
  }

  stop() {
    this.#run = null;
    this.#wake?.();
  }

  #finish() {
    this.stop();
    this.settle();
  }

  #setPaused(paused) {
    this.#paused = paused;
    if (!paused) this.#wake?.();
    const oneTurn = () => (this.#paused ? this.#wake?.() : this.#setPaused(true));
    offer([[paused ? "Play" : "Pause", () => this.#setPaused(!paused)], ["Turn by turn", oneTurn], ["Skip", () => this.#finish()]]);
  }
}
