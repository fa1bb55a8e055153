// The moves that the student has been asked for, and how far through them they are.

export class Task {
  moves = [];
  at = 0;
  #isAstray = false;

  /** The move to point out. After one that was not asked for, only the server can say. */
  get next() {
    return this.#isAstray ? null : (this.moves[this.at] ?? null);
  }

  /** The rest of an algorithm is the same task, so the turns that were made stay ticked. */
  become(moves) {
    const isTheRest = moves.length > 0 && !this.#isAstray && `${this.moves.slice(this.at)}` === `${moves}`;
    if (!isTheRest) Object.assign(this, { moves, at: 0 });
    this.#isAstray = false;
  }

  made(move) {
    if (move === this.next) this.at++;
    else this.#isAstray = true;
  }
}
