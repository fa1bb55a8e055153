// Plays the tutor's moves one at a time, with an arrow before each, and pause and replay.

import { byId, element } from "./elements.js";
import { moveInWords, turned } from "./shape.js";

const LOOK_MS = 650;
const TURN_MS = 600;

export class Player {
  #run = null; // what is playing now; replacing it stops the loop that holds the old one
  #wake = null;
  #paused = false;

  /** `settle` shows the student's own cube again when the playing ends. */
  constructor(board, settle) {
    Object.assign(this, { board, settle });
    byId("pause").addEventListener("click", () => (this.#run ? this.#setPaused(!this.#paused) : this.#replay()));
    byId("replay").addEventListener("click", () => this.#replay());
  }

  /** Play clips, each a cube and the moves to make on it. A clip with `wait` starts paused. */
  async play(clips) {
    const run = (this.#run = Symbol());
    this.clips = clips;
    this.#setPaused(false);
    byId("player").hidden = false;
    this.board.solid.lookFromTheFront();
    for (const clip of clips) if (!(await this.#playClip(clip, run))) return;
    this.#run = null;
    this.#mark(-1, "");
    this.#setPaused(true);
    this.settle();
  }

  stop() {
    this.#run = null;
    this.#wake?.();
    byId("player").hidden = true;
  }

  async #playClip({ cube, moves, edge, wait }, run) {
    if (wait) {
      this.#list(moves);
      this.#mark(-1, wait);
      this.settle();
      this.#setPaused(true);
      await this.#unpaused(run);
    }
    if (this.#run !== run) return false;
    this.#list(moves);
    for (const [number, move] of moves.entries()) {
      this.board.show(cube, { edge, arrow: move });
      this.#mark(number, moveInWords(cube, move));
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      await this.#unpaused(run);
      if (this.#run !== run) return false;
      await this.board.turn(cube, move, { edge, arrow: move }, TURN_MS);
      if (this.#run !== run) return false;
      cube = turned(cube, move);
    }
    return true;
  }

  async #unpaused(run) {
    while (this.#paused && this.#run === run) await new Promise((resolve) => (this.#wake = resolve));
  }

  #replay() {
    this.play(this.clips.map((clip, number) => (number ? clip : { ...clip, wait: null })));
  }

  #setPaused(paused) {
    this.#paused = paused;
    byId("pause").textContent = paused ? "Play" : "Pause";
    this.#wake?.();
  }

  #list(moves) {
    byId("sequence").replaceChildren(...moves.map((move) => element("li", {}, move)));
  }

  #mark(current, caption) {
    [...byId("sequence").children].forEach((item, number) => (item.ariaCurrent = number === current ? "step" : null));
    byId("caption").textContent = caption;
  }
}
