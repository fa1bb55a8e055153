// A cube that the student can turn, with no marks and no advice: the test's, and the guide's practice cube.

import { moveInWords, turned, undone } from "../cube/shape.js";
import { byId } from "../elements.js";
import { Board } from "../lesson/board.js";
import { colourButtons, listenToControls } from "../lesson/controls.js";
import { listenToGestures } from "../lesson/gestures.js";

const TURN_MS = 180;
const ignore = () => {};

export class BareCube {
  moves = []; // every one since the start, an undoing among them
  mayTurn = () => true;
  #board = new Board(ignore);
  #cube = null;

  constructor(onTurn) {
    this.onTurn = onTurn;
    const onMove = (move) => this.#turn(move);
    listenToGestures(this.#board, { onMove, onTap: ignore, onLook: ignore });
    listenToControls({ onMove, onUndo: () => this.#undo() });
    byId("look").addEventListener("click", () => this.#board.lookRound());
  }

  show(start, moves = []) {
    this.moves = [...moves];
    this.#cube = moves.reduce(turned, start);
    this.#board.show(this.#cube);
    colourButtons(this.#cube);
  }

  #turn(move) {
    if (!this.#cube || !this.mayTurn()) return;
    byId("last-move").textContent = `Turned ${moveInWords(this.#cube, move)}.`;
    this.#board.turn(this.#cube, move, {}, TURN_MS);
    this.#cube = turned(this.#cube, move);
    this.moves.push(move);
    colourButtons(this.#cube);
    this.onTurn();
  }

  #undo() {
    const standing = [];
    for (const move of this.moves) {
      if (standing.at(-1) === undone([move])[0]) standing.pop();
      else standing.push(move);
    }
    if (standing.length) this.#turn(undone(standing)[0]);
  }
}
