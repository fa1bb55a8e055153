// Still pictures: of a cube, of its last layer from above, and of a turn. Markup can ask for each by a data attribute.

import { element, svg } from "../elements.js";
import { BOX_WITH_CALLOUTS, CUBE_BOX, drawCube, square, sticker } from "./drawing.js";
import { BLANK, NORMALS, STICKERS, isCentre, pieceStickers } from "./shape.js";
import { bestView, viewOfWork } from "./views.js";

const framed = (viewBox, shapes) => svg("svg", { class: "cube", viewBox, "aria-hidden": true }, ...shapes);

/** Seen from where its painted stickers show, or else the piece with these colours. */
export function cubePicture(cube, colours = "") {
  const piece = pieceStickers(cube, colours);
  const painted = [...STICKERS.keys()].filter((number) => cube[number] !== BLANK && !isCentre(number));
  const view = piece.length ? bestView(piece) : viewOfWork(painted);
  return framed(piece.length ? BOX_WITH_CALLOUTS : CUBE_BOX, drawCube(cube, { view, piece }));
}

/** The top, with the side stickers of its layer folded up around it, and the front at the bottom. */
export function topPicture(cube) {
  const stickers = [...STICKERS.entries()].filter(([, { position }]) => position[1] === 1);
  const shapes = stickers.map(([number, { face, position: [x, , z] }]) => {
    const [across, , along] = NORMALS[face];
    return sticker(cube[number], square(x + 0.76 * across, z + 0.76 * along, across ? 0.36 : 0.88, along ? 0.36 : 0.88));
  });
  const plastic = [square(0, 0, 3, 4), square(0, 0, 4, 3)].map((points) => svg("polygon", { class: "plastic", points }));
  return framed("-2.5 -2.2 5 5.1", [...plastic, ...shapes, svg("text", { class: "name large", y: 2.5 }, "front")]);
}

export function turnPictures(moves) {
  const blank = BLANK.repeat(STICKERS.length);
  return moves.map((move) => element("li", {}, framed(CUBE_BOX, drawCube(blank, { arrow: move })), element("code", {}, move)));
}

export function drawPictures(within) {
  for (const holder of within.querySelectorAll("[data-picture]")) {
    const { picture, piece, from } = holder.dataset;
    holder.replaceChildren(from === "above" ? topPicture(picture) : cubePicture(picture, piece));
  }
  for (const list of within.querySelectorAll("[data-turns]")) list.replaceChildren(...turnPictures(list.dataset.turns.split(" ")));
}

drawPictures(document);
