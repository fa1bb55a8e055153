// The cube in CSS 3D: 27 pieces that never move for good. A turn is animated, then the stickers are repainted.

import { element } from "./elements.js";
import { MOVES, NORMALS, STICKERS, cross, dot } from "./shape.js";

const FACING = {
  U: "rotateX(90deg)", D: "rotateX(-90deg)", R: "rotateY(90deg)", L: "rotateY(-90deg)", F: "", B: "rotateY(180deg)",
};
const USUAL_VIEW = { tilt: -27, spin: -33 };
const DRAG_PIXELS = 14;
const ARROW = "M50 4A46 46 0 0 1 95.3 42M90 36l5.3 6 3.2-7.3";

// CSS has y pointing down, and the cube's geometry has it pointing up.
const onScreen = ([x, y, z]) => [x, -y, z];

export class Cube3D {
  #view = { ...USUAL_VIEW };
  #pieces = [];
  #stickers = [];

  constructor(stage, onMove) {
    this.cube = element("div", { className: "cube" });
    const range = [-1, 0, 1];
    for (const x of range) for (const y of range) for (const z of range) this.#addPiece([x, y, z]);
    this.arrow = this.#makeArrow();
    this.cube.append(this.arrow);
    stage.append(this.cube);
    this.#look();
    stage.addEventListener("pointerdown", (event) => this.#drag(stage, event, onMove));
  }

  paint(cube, lit) {
    this.#stickers.forEach((sticker, number) => {
      sticker.dataset.colour = cube[number];
      sticker.classList.toggle("lit", lit.includes(number));
    });
  }

  /** Ring the layer that a move turns with arrows, or clear them. */
  point(move) {
    this.arrow.hidden = !move;
    if (!move) return;
    const { axis, quarters, whole } = MOVES[move];
    const face = Object.keys(NORMALS).find((each) => dot(NORMALS[each], axis) === 1);
    this.arrow.dataset.move = move;
    this.arrow.style.transform = `${FACING[face]} translateZ(${whole ? 0 : 1}em) scaleX(${quarters === 3 ? -1 : 1})`;
  }

  /** Start to animate a move. Cancelling the animations puts the pieces back. */
  animate(move, duration) {
    const { axis, quarters, whole } = MOVES[move];
    const turn = (degrees) => ({ transform: `rotate3d(${onScreen(axis)}, ${degrees}deg)` });
    const frames = [turn(0), turn(quarters === 3 ? -90 : 90 * quarters)];
    return this.#pieces
      .filter(({ position }) => whole || dot(position, axis) === 1)
      .map(({ piece }) => piece.animate(frames, { duration, easing: "ease-in-out", fill: "forwards" }));
  }

  lookFromTheFront() {
    this.#view = { ...USUAL_VIEW };
    this.#look();
  }

  #look() {
    this.cube.style.transform = `rotateX(${this.#view.tilt}deg) rotateY(${this.#view.spin}deg)`;
  }

  #addPiece(position) {
    const piece = element("div", { className: "piece" });
    const place = onScreen(position).map((along) => `${along}em`);
    for (const [face, facing] of Object.entries(FACING)) {
      const side = element("div", { className: "side" });
      side.style.transform = `translate3d(${place}) ${facing} translateZ(0.5em)`;
      const number = STICKERS.findIndex((each) => each.face === face && `${each.position}` === `${position}`);
      if (number >= 0) {
        this.#stickers[number] = element("div", { className: "sticker" });
        side.dataset.sticker = number;
        side.append(this.#stickers[number]);
      }
      piece.append(side);
    }
    this.#pieces.push({ position, piece });
    this.cube.append(piece);
  }

  #makeArrow() {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", "-2 -2 104 104");
    for (const degrees of [0, 90, 180, 270]) {
      const path = document.createElementNS(svg.namespaceURI, "path");
      path.setAttribute("d", ARROW);
      path.setAttribute("transform", `rotate(${degrees + 4} 50 50)`);
      svg.append(path);
    }
    return element("div", { className: "arrow", hidden: true }, svg);
  }

  /** Dragging a sticker turns its layer; dragging beside the cube looks around it. */
  #drag(stage, start, onMove) {
    const sticker = STICKERS[start.target.closest("[data-sticker]")?.dataset.sticker];
    const from = { ...this.#view };
    const dragging = new AbortController();
    const follow = (event) => {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!sticker) {
        this.#view = { tilt: Math.max(-80, Math.min(80, from.tilt - dy / 2)), spin: from.spin + dx / 2 };
        this.#look();
      } else if (Math.hypot(dx, dy) > DRAG_PIXELS) {
        dragging.abort();
        onMove(this.#moveDragged(sticker, dx, dy));
      }
    };
    stage.setPointerCapture(start.pointerId);
    stage.addEventListener("pointermove", follow, { signal: dragging.signal });
    stage.addEventListener("lostpointercapture", () => dragging.abort(), { signal: dragging.signal });
  }

  #moveDragged({ face, position }, dx, dy) {
    const view = new DOMMatrix(this.cube.style.transform);
    const alongTheDrag = (direction) => {
      const { x, y } = view.transformPoint(new DOMPoint(...onScreen(direction)));
      return (x * dx + y * dy) / Math.hypot(x, y);
    };
    const inThePlane = Object.values(NORMALS).filter((direction) => dot(direction, NORMALS[face]) === 0);
    const direction = inThePlane.reduce((best, each) => (alongTheDrag(each) > alongTheDrag(best) ? each : best));
    const clockwiseAbout = cross(direction, NORMALS[face]);
    const layer = dot(position, clockwiseAbout); // 0 is a middle layer, which takes the whole cube with it
    return Object.keys(MOVES).find((move) => {
      const { axis, quarters, whole } = MOVES[move];
      const sense = dot(axis, clockwiseAbout);
      return sense !== 0 && quarters === (sense > 0 ? 1 : 3) && (layer === 0 ? whole : !whole && sense === layer);
    });
  }
}
