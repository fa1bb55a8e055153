// Painting the flat net: either the student's real cube, or a goal for the tutor to reach.

import { Net } from "../cube/net.js";
import { BLANK, COLOURS, POSITIONS, centreOf, isCentre } from "../cube/shape.js";
import { byId, element, onPress } from "../elements.js";
import { Refusal, request } from "../server.js";

const WORDS = {
  cube: { title: "Enter my cube", help: "Pick a colour, then press the squares that have it.", use: "Use this cube" },
  goal: { title: "Paint a goal", help: "Paint up to four edges or corners where you want them. Grey means any colour.", use: "Get me there" },
};
const ABOVE = { U: "B", D: "F", L: "U", F: "U", R: "U", B: "U" }; // on the net

const bare = (cube) => [...cube].map((colour, number) => (isCentre(number) ? colour : BLANK)).join("");

export class Editor {
  #kind = null;
  #drafts = JSON.parse(sessionStorage.getItem("paint")) ?? {}; // by kind, so that closing or reloading loses none
  #face = "F";
  #doubtful = [];
  #busy = false;

  /** `submit(kind, text)` sends the result, and may throw a Refusal. */
  constructor(submit) {
    this.submit = submit;
    this.net = new Net(byId("editor-net"), (number) => this.#paint(number), (number, colour) => this.#paint(number, colour));
    for (const type of ["focusin", "pointerover"]) byId("editor-net").addEventListener(type, ({ target }) => this.#hold(target.closest(".face")?.dataset.face));
    byId("painting").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#use(event.submitter === byId("use-anyway"));
    });
    byId("painting").addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "z" && event.target !== byId("typed") && this.#undo());
    byId("undo-paint").addEventListener("click", () => this.#undo());
    byId("clear-paint").addEventListener("click", () => this.#become(bare(this.#cube)));
  }

  /** `scan` is what the camera made of a real cube: its help, and the stickers that it doubts. */
  open(kind, cube, scan = null) {
    this.#kind = kind;
    if (scan || !(this.#drafts[kind]?.length > 1)) this.#drafts[kind] = [kind === "goal" ? bare(cube) : cube];
    byId("painting").reset();
    byId("editor-heading").textContent = WORDS[kind].title;
    byId("editor-help").textContent = scan?.help ?? WORDS[kind].help;
    byId("use").textContent = WORDS[kind].use;
    byId("any-colour").hidden = kind !== "goal";
    byId("typed-field").hidden = byId("hold").hidden = kind === "goal";
    byId("retake").hidden = !scan;
    this.#explain({ suspects: scan?.doubtful });
    byId("editor").showModal();
    this.net.focus(scan?.doubtful[0] ?? 18);
  }

  get #cube() {
    return this.#drafts[this.#kind].at(-1);
  }

  #paint(number, colour = byId("painting").elements.colour.value) {
    this.#doubtful = this.#doubtful.filter((each) => each !== number);
    this.#become(this.#cube.slice(0, number) + colour + this.#cube.slice(number + 1));
  }

  #become(cube) {
    this.#drafts[this.#kind].push(cube);
    for (const stale of byId("reasons").querySelectorAll("button")) stale.disabled = true;
    this.#draw();
  }

  #undo() {
    if (this.#drafts[this.#kind].length > 1) this.#drafts[this.#kind].pop();
    this.#draw();
  }

  #draw() {
    this.net.paint(this.#cube, { doubtful: this.#doubtful });
    sessionStorage.setItem("paint", JSON.stringify(this.#drafts));
    this.#hold();
  }

  #hold(face = this.#face) {
    const [facing, above] = [face, ABOVE[face]].map((each) => COLOURS[centreOf(this.#cube, each)]);
    this.#face = face;
    byId("hold").textContent = `For the ${POSITIONS[face]} face, look straight at the ${facing} centre, with the ${above} centre on top.`;
  }

  #explain({ reasons = [], suspects = [], mends = [], usable = false }) {
    const buttons = mends.map(({ cube, text }) => {
      const button = element("button", { type: "button", className: "quiet small" }, text);
      onPress(button, () => {
        this.#become(cube);
        this.#explain({});
        byId("use").focus();
      });
      return button;
    });
    const advice = !suspects.length ? [] : [`Check the squares marked with a ? against your cube.${mends.length ? " This would mend it:" : ""}`];
    const lines = [...reasons.slice(0, suspects.length ? 1 : 3), ...advice].map((line) => element("p", {}, line));
    byId("reasons").replaceChildren(...lines, ...buttons);
    byId("reasons").hidden = !reasons.length;
    byId("use-anyway").hidden = !usable;
    this.#doubtful = suspects;
    this.#draw();
    if (reasons.length) byId("reasons").scrollIntoView({ block: "nearest" });
  }

  /** Why a painted cube cannot be a real one, if it cannot. */
  async #findings() {
    const blanks = [...this.#cube].flatMap((colour, number) => (colour === BLANK ? [number] : []));
    if (blanks.length) return { reasons: ["Some squares have no colour yet."], suspects: blanks };
    const findings = await request("POST", "/lesson/cube/check", { cube: this.#cube });
    return findings.reasons.length ? findings : null;
  }

  async #use(anyway) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      const typed = byId("typed").value.trim();
      const findings = this.#kind === "cube" && !typed && !anyway && (await this.#findings());
      if (findings) return this.#explain(findings);
      await this.submit(this.#kind, typed || this.#cube);
      this.#drafts[this.#kind].splice(0, Infinity, this.#cube);
      this.#draw();
      byId("editor").close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#explain({ reasons: error.problem.reasons ?? [error.message] });
    } finally {
      this.#busy = false;
    }
  }
}
