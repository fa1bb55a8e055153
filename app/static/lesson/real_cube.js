// The scramble that makes a real cube match the one on screen.

import { cubePicture, turnPictures } from "../cube/pictures.js";
import { MOVES, gripInWords } from "../cube/shape.js";
import { byId, element } from "../elements.js";
import { request } from "../server.js";

export async function showScramble() {
  const { cube, scramble } = await request("GET", "/lesson/scramble");
  const turns = scramble?.filter((move) => !MOVES[move].whole) ?? [];
  byId("scramble-steps").hidden = !scramble;
  byId("no-scramble").hidden = Boolean(scramble);
  byId("scramble-turns").replaceChildren(...(turns.length ? turnPictures(turns) : [element("li", {}, "None")]));
  byId("scramble-grip").textContent = gripInWords(cube);
  byId("scramble-result").replaceChildren(cubePicture(cube));
  byId("real-cube").showModal();
}
