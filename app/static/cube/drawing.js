// The cube as SVG shapes. One drawing serves the lesson, its goals, the course map and the guide.

import { svg } from "../elements.js";
import { BLANK, MOVES, NORMALS, POSITIONS, STICKERS, cross, dot, scaled, sum } from "./shape.js";
import { USUAL_VIEW, cameraAt, inSight } from "./views.js";

export const CUBE_BOX = "-2.5 -2.6 5 5.2";
export const BOX_WITH_CALLOUTS = "-3.3 -2.6 6.6 5.2";

const DIRECTIONS = Object.values(NORMALS);
const MOST_CALLOUTS = 3;
// Along the way that it points, and across.
const ARROW = [[-1.2, 0.09], [0.42, 0.09], [0.42, 0.32], [1.08, 0], [0.42, -0.32], [0.42, -0.09], [-1.2, -0.09]];
const SECOND_HEAD = [[-0.16, 0.32], [0.5, 0], [-0.16, -0.32]];

/**
 * `piece` and `lit` are stickers to outline, boldly and lightly. If there is a `bright` list, the rest are dimmed.
 * `arrow` is a move to point out, and `turning` a move with the share of it that has been made.
 */
export function drawCube(cube, { view = USUAL_VIEW, piece = [], lit = [], bright = null, arrow = null, turning = null } = {}) {
  const camera = cameraAt(view);
  const marked = [...new Set([...piece, ...lit])];
  const classOf = (sticker) => {
    if (marked.includes(sticker)) return piece.includes(sticker) || !piece.length ? "lit" : "lit home";
    return bright && !bright.includes(sticker) ? "idle" : "";
  };
  const blocks = blocksFor(turning?.move ?? arrow, turning?.share ?? 0, camera);
  const hidden = turning ? [] : marked.filter((sticker) => !inSight([sticker], view).length);
  return [
    ...callouts(cube, piece.length ? hidden.filter((sticker) => piece.includes(sticker)) : hidden, camera),
    ...blocks.map((block) => drawBlock(block, cube, classOf, camera, Boolean(arrow))),
    ...(arrow && !turning ? arrowsFor(arrow, camera) : []),
  ];
}

/** The ends of the arrow on a face, for showing how to drag along it. */
export function arrowEnds(move, face, view) {
  const { axis, quarters } = MOVES[move];
  const along = scaled(cross(NORMALS[face], axis), quarters === 3 ? -1 : 1);
  return [-1, 1].map((end) => cameraAt(view).project(sum(scaled(NORMALS[face], 1.5), axis, scaled(along, end))));
}

/** The layer that a move turns and the rest of the cube, the farther first. Each reaches from `low` to `high` on the axis. */
function blocksFor(move, share, camera) {
  const { axis, quarters, whole } = MOVES[move] ?? { axis: NORMALS.U, quarters: 0, whole: true };
  const angle = (share * (quarters === 3 ? -1 : quarters) * Math.PI) / 2;
  const turn = (point) => {
    const still = scaled(axis, dot(axis, point));
    return sum(still, scaled(sum(point, scaled(still, -1)), Math.cos(angle)), scaled(cross(point, axis), Math.sin(angle)));
  };
  const layer = { axis, low: whole ? -1.5 : 0.5, high: 1.5, turn, moves: true };
  if (whole) return [layer];
  const rest = { axis, low: -1.5, high: 0.5, turn: (point) => point };
  return camera.faces(axis, scaled(axis, 0.5)) ? [rest, layer] : [layer, rest];
}

function drawBlock({ axis, low, high, turn, moves }, cube, classOf, camera, isPointedOut) {
  const middle = scaled(axis, (low + high) / 2);
  const reach = (direction) => (dot(direction, axis) ? (high - low) / 2 : 1.5);
  const isSeen = (normal, centre) => camera.faces(turn(normal), turn(centre));
  const corners = (centre, normal, size) => {
    const one = DIRECTIONS.find((direction) => !dot(direction, normal));
    const [a, b] = [one, cross(normal, one)].map((direction) => scaled(direction, size(direction)));
    return [[1, 1], [-1, 1], [-1, -1], [1, -1]].map(([i, j]) => camera.project(turn(sum(centre, scaled(a, i), scaled(b, j)))));
  };
  const plastic = DIRECTIONS.map((normal) => [normal, sum(middle, scaled(normal, reach(normal)))])
    .filter(([normal, centre]) => isSeen(normal, centre))
    .map(([normal, centre]) => svg("polygon", { class: "plastic", points: corners(centre, normal, reach) }));
  const stickers = [];
  STICKERS.forEach(({ face, position }, number) => {
    const centre = sum(position, scaled(NORMALS[face], 0.5));
    if (dot(position, axis) < low || dot(position, axis) > high || !isSeen(NORMALS[face], centre)) return;
    const outline = corners(centre, NORMALS[face], () => 0.44);
    stickers.push(sticker(cube[number], outline, classOf(number), corners(centre, NORMALS[face], () => 0.5), number));
  });
  stickers.sort((a, b) => a.classList.contains("lit") - b.classList.contains("lit")); // so that no neighbour covers an outline
  return svg("g", { class: moves && isPointedOut ? "layer" : "" }, ...plastic, ...stickers);
}

export function sticker(colour, corners, kind = "", reach = corners, number = null) {
  const [x, y] = [0, 1].map((axis) => corners.reduce((total, corner) => total + corner[axis], 0) / 4);
  const d = rounded(corners);
  const made = svg("g", { class: `sticker ${kind}`, "data-colour": colour }, svg("polygon", { class: "reach", points: reach }));
  if (kind.includes("lit")) made.append(svg("path", { class: "halo", d }));
  made.append(svg("path", { class: "paint", d }));
  if (colour !== BLANK) made.append(svg("text", { x, y }, colour));
  if (number !== null) made.dataset.sticker = number;
  return made;
}

export const square = (x, y, wide, high = wide) => [[1, 1], [-1, 1], [-1, -1], [1, -1]].map(([i, j]) => [x + (i * wide) / 2, y + (j * high) / 2]);

function rounded(corners) {
  const towards = (from, to) => from.map((along, axis) => (along + 0.2 * (to[axis] - along)).toFixed(3));
  const bends = corners.map((corner, at) => `${towards(corner, corners.at(at - 1))}Q${corner} ${towards(corner, corners[(at + 1) % 4])}`);
  return `M${bends.join("L")}Z`;
}

/** On each side of the layer that is in sight, or for the whole cube between the layers. Dragging along one makes the move. */
function arrowsFor(move, camera) {
  const { axis, quarters, whole } = MOVES[move];
  const sides = DIRECTIONS.filter((normal) => !dot(normal, axis) && camera.faces(normal));
  return sides.flatMap((normal) =>
    (whole ? [-0.5, 0.5] : [1]).flatMap((layer) => {
      const along = scaled(cross(normal, axis), quarters === 3 ? -1 : 1);
      const place = ([a, b]) => camera.project(sum(scaled(normal, 1.5), scaled(axis, layer + b), scaled(along, a)));
      return (quarters === 2 ? [ARROW, SECOND_HEAD] : [ARROW]).map((shape) =>
        svg("polygon", { class: "arrow", "data-move": move, points: shape.map(place) }),
      );
    }),
  );
}

/** A marked sticker that is out of sight is drawn beside the cube, with its face's name and a line to it. */
function callouts(cube, hidden, camera) {
  const spots = (hidden.length > MOST_CALLOUTS ? [] : hidden).map((number) => {
    const { face, position } = STICKERS[number];
    const at = camera.project(sum(position, scaled(NORMALS[face], 0.5)));
    return { number, face, at, x: at[0] < 0 ? -2.75 : 2.75 };
  });
  return spots.sort((a, b) => a.at[1] - b.at[1]).map(({ number, face, at, x }) => {
    const beside = spots.filter((spot) => spot.x === x).map((spot) => spot.number);
    const y = 1.15 * (beside.indexOf(number) - (beside.length - 1) / 2) - 0.3;
    return svg(
      "g",
      { class: "callout" },
      svg("line", { x1: x, y1: y, x2: at[0], y2: at[1] }),
      sticker(cube[number], square(x, y, 0.56), "lit"),
      svg("text", { x, y: y + 0.58, class: "name" }, POSITIONS[face]),
    );
  });
}
