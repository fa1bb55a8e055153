// The two pictures of the cube, kept showing the same thing.

import { Cube3D } from "./cube3d.js";
import { byId } from "./elements.js";
import { Net } from "./net.js";
import { pieceStickers, turned } from "./shape.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  #animations = [];

  constructor(onMove) {
    this.solid = new Cube3D(byId("stage"), onMove);
    this.net = new Net(byId("net"));
  }

  /** Show a cube at once. `edge` is lit wherever it goes; `lit` and `doubtful` are sticker numbers. */
  show(cube, { edge = null, lit = [], arrow = null, doubtful = [] } = {}) {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    const bright = [...lit, ...pieceStickers(cube, edge)];
    this.solid.paint(cube, bright);
    this.solid.point(arrow);
    this.net.paint(cube, bright, doubtful);
    byId("stage").dataset.cube = cube;
  }

  /** Animate a move from this cube. Gives false if something else was shown before it ended. */
  async turn(cube, move, marks, duration) {
    this.show(cube, marks);
    if (!stillness.matches) {
      this.#animations = this.solid.animate(move, duration);
      const ends = await Promise.allSettled(this.#animations.map((animation) => animation.finished));
      if (ends.some(({ status }) => status === "rejected")) return false;
    }
    this.show(turned(cube, move), { edge: marks.edge });
    return true;
  }
}
