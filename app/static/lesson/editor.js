// Painting the flat net: either the student's real cube, or a goal for the tutor to reach.

import { byId, element } from "./elements.js";
import { Refusal } from "./server.js";
import { BLANK, isCentre } from "./shape.js";

const WORDS = {
  cube: {
    help: "Pick a colour and press the stickers on the flat picture until it matches your cube. On a sticker, typing a colour's first letter paints it too.",
    use: "Use this cube",
  },
  goal: { help: "Paint up to four edges or corners where you want them to be. Grey means any colour.", use: "Get me there" },
};

export class Editor {
  #kind = null;

  /** `submit(kind, text)` sends the result and may throw a Refusal; `settle` shows the lesson's cube again. */
  constructor(board, submit, settle) {
    Object.assign(this, { board, submit, settle });
    byId("cancel").addEventListener("click", () => this.close());
    byId("editor").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#use();
    });
  }

  get isOpen() {
    return this.#kind !== null;
  }

  open(kind, cube, { doubtful = [], help = WORDS[kind].help } = {}) {
    this.#kind = kind;
    this.stickers = [...cube].map((colour, number) => (kind === "goal" && !isCentre(number) ? BLANK : colour));
    this.doubtful = doubtful;
    this.earlier = [];
    byId("editor").reset();
    byId("editor-help").textContent = help;
    byId("use").textContent = WORDS[kind].use;
    byId("any-colour").hidden = kind !== "goal";
    byId("typed-field").hidden = kind === "goal";
    this.#setOpen(true);
    this.board.net.allowPainting((number, colour) => this.#paint(number, colour));
    this.#draw();
    this.board.net.focus(doubtful[0]);
  }

  close() {
    if (!this.isOpen) return;
    const hadFocus = !byId("say").contains(document.activeElement);
    this.#kind = null;
    this.#setOpen(false);
    this.board.net.allowPainting(null);
    this.settle();
    if (hadFocus) byId("paint").focus({ preventScroll: true });
  }

  undo() {
    this.stickers = this.earlier.pop() ?? this.stickers;
    this.#draw();
  }

  #setOpen(open) {
    byId("editor").hidden = !open;
    byId("turning").hidden = open;
    byId("reasons").hidden = true;
    byId("main").classList.toggle("editing", open);
  }

  #paint(number, colour = byId("editor").elements.colour.value) {
    this.earlier.push([...this.stickers]);
    this.stickers[number] = colour;
    this.doubtful = this.doubtful.filter((each) => each !== number);
    this.#draw();
  }

  #draw() {
    this.board.show(this.stickers.join(""), { doubtful: this.doubtful });
  }

  async #use() {
    try {
      await this.submit(this.#kind, byId("typed").value.trim() || this.stickers.join(""));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const reasons = error.problem.reasons ?? [error.message];
      byId("reasons").replaceChildren(...reasons.map((reason) => element("p", {}, reason)));
      byId("reasons").hidden = false;
    }
  }
}
