// The cube on screen, solid and flat: what it shows, where it is seen from, and its turns in motion.

import { BOX_WITH_CALLOUTS, drawCube } from "../cube/drawing.js";
import { Net } from "../cube/net.js";
import { STICKERS, isCentre, pieceStickers, turned } from "../cube/shape.js";
import { USUAL_VIEW, bestView, inSight, viewOfWork } from "../cube/views.js";
import { byId, stillness, svg } from "../elements.js";

const LOOK_MS = 450;
const CENTRES = [...STICKERS.keys()].filter(isCentre);
const TOUR_OF_THE_CUBE = [USUAL_VIEW, { yaw: 30, pitch: -30 }, { yaw: -40, pitch: 26 }, { yaw: -150, pitch: 26 }];

export class Board {
  view = USUAL_VIEW;
  picture = svg("svg", { class: "cube", viewBox: BOX_WITH_CALLOUTS, "aria-hidden": true });
  #scene = null;
  #turning = null;
  #aim = USUAL_VIEW; // where the view is going

  constructor(onTap) {
    this.net = new Net(byId("net"), onTap);
    byId("stage").append(this.picture);
  }

  get arrow() {
    return this.#scene?.arrow;
  }

  /** `edge` and `matters` are pieces by their colours, so they are followed wherever they go. `lit` are places. */
  show(cube, { edge = null, matters = null, lit = [], arrow = null } = {}) {
    const piece = pieceStickers(cube, edge);
    const bright = matters && [...CENTRES, ...matters.flatMap((colours) => pieceStickers(cube, colours))];
    this.#scene = { cube, piece, lit, bright, arrow };
    this.#turning = null;
    this.net.paint(cube, { lit: piece.length ? piece : lit });
    byId("stage").dataset.cube = cube;
    this.#draw();
  }

  /** Animate a move, and then show the cube with `marksAfter`. Gives false if something else was shown first. */
  async turn(cube, move, marks, duration, marksAfter = { ...marks, arrow: null }) {
    this.show(cube, marks);
    const turning = (this.#turning = { move, share: 0 });
    const isMine = () => this.#turning === turning;
    await animate(duration, isMine, (share) => {
      turning.share = share;
      this.#draw();
    });
    if (!isMine()) return false;
    this.show(turned(cube, move), marksAfter);
    return true;
  }

  lookFrom(view) {
    this.#aim = this.view = view;
    this.#draw();
  }

  async swingTo(view) {
    const from = { ...this.view, yaw: this.view.yaw - 360 * Math.round((this.view.yaw - view.yaw) / 360) };
    const aim = (this.#aim = { ...view });
    if (from.yaw === view.yaw && from.pitch === view.pitch) return;
    await animate(LOOK_MS, () => this.#aim === aim, (share) => {
      this.view = { yaw: from.yaw + share * (view.yaw - from.yaw), pitch: from.pitch + share * (view.pitch - from.pitch) };
      this.#draw();
    });
  }

  /** Underneath, then the left, then the back, then the front again. */
  lookRound() {
    const now = TOUR_OF_THE_CUBE.findIndex(({ yaw, pitch }) => yaw === this.#aim.yaw && pitch === this.#aim.pitch);
    this.swingTo(TOUR_OF_THE_CUBE[(now + 1) % TOUR_OF_THE_CUBE.length]);
  }

  /** Have some of what is marked in sight. The usual view is best, but with `stay` any that will do is kept. */
  bringIntoSight({ stay = false } = {}) {
    const { piece, lit } = this.#scene;
    const marked = piece.length ? piece : lit;
    const willDo = (view) => !marked.length || inSight(marked, view).length > 0;
    if (!(stay && willDo(this.#aim))) this.swingTo(willDo(USUAL_VIEW) ? USUAL_VIEW : bestView(marked));
  }

  /** Look at the side with most of the finished work, which may be underneath. */
  showOff() {
    const { bright } = this.#scene;
    this.swingTo(bright ? viewOfWork(bright) : USUAL_VIEW);
  }

  #draw() {
    if (!this.#scene) return;
    const { cube, ...marks } = this.#scene;
    this.picture.replaceChildren(...drawCube(cube, { ...marks, view: this.view, turning: this.#turning }));
  }
}

async function animate(duration, goesOn, step) {
  const start = performance.now();
  for (let share = 0; share < 1 && goesOn(); ) {
    share = stillness.matches || document.hidden ? 1 : Math.min(1, (performance.now() - start) / duration);
    step((1 - Math.cos(Math.PI * share)) / 2);
    if (share < 1) await new Promise(requestAnimationFrame);
  }
}
