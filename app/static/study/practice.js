// The practice cube beside the guide. It is kept in this tab, and the server hears nothing of it.

import { MOVES, SOLVED, turned } from "../cube/shape.js";
import { byId, onPress } from "../elements.js";
import { BareCube } from "./bare_cube.js";

const MIXING_TURNS = 30;
const FACE_TURNS = Object.keys(MOVES).filter((move) => !MOVES[move].whole);
const KEY = `practice ${document.body.dataset.viewer}`;

let start = null;
const keep = () => sessionStorage.setItem(KEY, JSON.stringify([start, cube.moves]));
const cube = new BareCube(keep);

function show(from, moves) {
  cube.show((start = from), moves);
  keep();
}

function mix() {
  const turns = Array.from({ length: MIXING_TURNS }, () => FACE_TURNS[Math.floor(Math.random() * FACE_TURNS.length)]);
  show(turns.reduce(turned, SOLVED));
}

onPress(byId("mix"), mix);
const kept = JSON.parse(sessionStorage.getItem(KEY));
if (kept) show(...kept);
else mix();
