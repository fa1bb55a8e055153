// Dragging a sticker turns its layer, tapping one asks about it, and dragging beside the cube looks around.

import { MOVES, NORMALS, STICKERS, cross, dot, scaled, sum } from "../cube/shape.js";
import { cameraAt } from "../cube/views.js";
import { byId } from "../elements.js";

const DRAG_PIXELS = 16;
const DEGREES_A_PIXEL = 0.55;
const STEEPEST = 70;

export function listenToGestures(board, { onMove, onTap, onLook, onMisdrag }) {
  const stage = byId("stage");
  let tapped = null;
  let warnedOf = null;
  stage.addEventListener("click", (event) => tapped && event.detail < 2 && onTap(Number(tapped)));
  stage.addEventListener("pointerdown", (start) => {
    if (start.button || !start.isPrimary) return;
    const number = start.target.closest("[data-sticker]")?.dataset.sticker;
    const from = board.view;
    const gesture = new AbortController();
    const during = (type, listener) => stage.addEventListener(type, listener, { signal: gesture.signal });
    let hasLooked = false;
    tapped = null;
    stage.setPointerCapture(start.pointerId);
    during("pointermove", (event) => {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!hasLooked && Math.hypot(dx, dy) < DRAG_PIXELS) return;
      const move = number ? moveDragged(number, dx, dy, board) : !hasLooked && spinDragged(dx, dy, board);
      if (move) {
        gesture.abort();
        // Children try to turn a face like a wheel, which would turn one of its neighbours. They are told so once.
        const isLikeAWheel = number && STICKERS[number].face === board.arrow?.[0] && warnedOf !== board.arrow;
        if (!isLikeAWheel) return onMove(move);
        warnedOf = board.arrow;
        return onMisdrag();
      }
      hasLooked = true;
      const pitch = Math.max(-STEEPEST, Math.min(STEEPEST, from.pitch + dy * DEGREES_A_PIXEL));
      board.lookFrom({ yaw: from.yaw - dx * DEGREES_A_PIXEL, pitch });
    });
    during("pointerup", () => (hasLooked ? onLook() : (tapped = number)));
    during("lostpointercapture", () => gesture.abort());
  });
}

/** Beside the cube, a drag moves the whole of it only in the way that its arrows point. */
function spinDragged(dx, dy, { arrow }) {
  const move = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "y" : "y'") : dy < 0 ? "x" : "x'";
  return (arrow === move || arrow === `${move[0]}2`) && move;
}

export function moveDragged(sticker, dx, dy, { view, arrow }) {
  const { face, position } = STICKERS[sticker];
  const { project } = cameraAt(view);
  const centre = sum(position, scaled(NORMALS[face], 0.5));
  const alongTheDrag = (direction) => {
    const [from, to] = [centre, sum(centre, direction)].map(project);
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    return (x * dx + y * dy) / Math.hypot(x, y);
  };
  const inThePlane = Object.values(NORMALS).filter((direction) => dot(direction, NORMALS[face]) === 0);
  const direction = inThePlane.reduce((best, each) => (alongTheDrag(each) > alongTheDrag(best) ? each : best));
  const clockwiseAbout = cross(direction, NORMALS[face]);
  // A middle layer takes the whole cube with it. So does any layer, while that is what its arrow means.
  const meansTheWhole = arrow && MOVES[arrow].whole && dot(MOVES[arrow].axis, clockwiseAbout) !== 0;
  const layer = meansTheWhole ? 0 : dot(position, clockwiseAbout);
  return Object.keys(MOVES).find((move) => {
    const { axis, quarters, whole } = MOVES[move];
    const sense = dot(axis, clockwiseAbout);
    return sense !== 0 && quarters === (sense > 0 ? 1 : 3) && (layer === 0 ? whole : !whole && sense === layer);
  });
}
