// The lesson page. The student's turns show at once and go to the server in batches; its answer is the truth.

import { Board } from "./board.js";
import { Conversation } from "./conversation.js";
import { Editor } from "./editor.js";
import { byId } from "./elements.js";
import { Player } from "./player.js";
import { prefers } from "./preferences.js";
import { Refusal, request, showTrouble } from "./server.js";
import { MOVES, turned, undone } from "./shape.js";

const BATCH_MS = 300;
const OWN_TURN_MS = 180;

let cube = null; // with every turn that the student has made, sent or not
let marks = {};
let batch = null;
let awaited = 0; // answers that may change the cube; the student's turns wait for them

const settle = () => cube && board.show(cube, marks);
const board = new Board(turn);
const player = new Player(board, settle);
const conversation = new Conversation((text) => tryTo(ask("POST", "/chat", { text })));
const editor = new Editor(board, usePainted, settle);

function usePainted(kind, text) {
  return kind === "goal" ? ask("POST", "/lesson/goal", { pattern: text }) : ask("PUT", "/lesson/cube", { cube: text });
}

function turn(move) {
  if (!cube || awaited || editor.isOpen) return;
  player.stop();
  batch ??= { cube, moves: [], timer: setTimeout(sendBatch, BATCH_MS) };
  batch.moves.push(move);
  marks = { edge: marks.edge };
  board.turn(cube, move, marks, OWN_TURN_MS);
  cube = turned(cube, move);
}

async function sendBatch() {
  if (!batch) return;
  const { timer, ...body } = batch;
  clearTimeout(timer);
  batch = null;
  try {
    const reply = await request("POST", "/lesson/moves", body);
    // News stays in the chat. A remark on one turn is replaced by the next, so that it cannot flood it.
    byId("coach").textContent = reply.in_passing ? reply.text : "";
    if (!reply.in_passing) conversation.hear(reply);
    const stillTurning = reply.cube === body.moves.reduce(turned, body.cube) && reply.cube !== cube;
    if (stillTurning) return;
    adopt(reply);
    play({ ...reply, moves: [] });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    adopt(error.problem.lesson ?? { cube: body.cube, choices: [] });
    settle();
    showTrouble(error.message);
  }
}

async function ask(method, path, body) {
  sendBatch();
  awaited++;
  byId("main").dataset.waiting = true;
  try {
    const reply = await request(method, path, body);
    const changed = reply.cube !== cube || reply.moves.length > 0 || path !== "/chat";
    byId("coach").textContent = "";
    conversation.hear(reply);
    if (changed) editor.close();
    adopt(reply);
    if (editor.isOpen) return;
    player.stop();
    play(reply, reply.intent === "make_moves" || path === "/lesson/undo");
  } finally {
    if (--awaited === 0) delete byId("main").dataset.waiting;
  }
}

function adopt(reply) {
  cube = reply.cube;
  marks = { edge: reply.edge, lit: reply.lit, arrow: reply.arrow };
  conversation.offer(reply.choices);
  if (reply.description) {
    byId("description").textContent = reply.description;
    byId("placed").textContent = reply.progress;
    byId("placed").classList.toggle("good", reply.at_goal);
  }
}

/** Show the moves of a reply. The student's own need no slow demonstration. */
function play({ moves, edge, playback }, atOnce = false) {
  const clips = moves.length && !atOnce ? [{ cube: undone(moves).reduce(turned, cube), moves, edge }] : [];
  if (playback) clips.push({ ...playback, edge: clips.length ? null : edge, wait: "Press Play to watch these moves." });
  if (clips.length) player.play(clips);
  else settle();
}

async function tryTo(asking) {
  try {
    await asking;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTrouble(`${error.message} ${error.problem.helpline ?? ""}`);
    return false;
  }
}

function edit(kind, stickers = cube, options = {}) {
  player.stop();
  if (stickers) editor.open(kind, stickers, options);
}

const undo = () => (editor.isOpen ? editor.undo() : tryTo(ask("POST", "/lesson/undo")));

for (const button of document.querySelectorAll("button[data-move]")) {
  button.addEventListener("click", () => turn(button.dataset.move));
}
byId("get-help").addEventListener("click", async ({ currentTarget }) => {
  await tryTo(ask("POST", "/chat", { text: currentTarget.value }));
  byId("choices").scrollIntoView({ block: "nearest" });
});
byId("undo").addEventListener("click", undo);
byId("undo-paint").addEventListener("click", undo);
byId("scramble").addEventListener("click", () => tryTo(ask("POST", "/lesson/scramble")));
byId("paint").addEventListener("click", () => edit("cube"));
byId("paint-goal").addEventListener("click", () => edit("goal"));
addEventListener("cube-scanned", ({ detail }) => edit("cube", detail.cube, detail));
addEventListener("keydown", (event) => {
  if (event.target.matches("input:not([type=checkbox], [type=radio]), textarea") || event.altKey) return;
  if (event.target.closest("dialog")) return;
  if (event.ctrlKey || event.metaKey) return event.key === "z" && undo();
  const letter = [event.key.toUpperCase(), event.key.toLowerCase()].find((each) => each in MOVES);
  if (letter && prefers("keys") && !event.repeat) turn(event.shiftKey ? `${letter[0]}'` : letter);
});
document.addEventListener("visibilitychange", sendBatch);

tryTo(ask("GET", "/lesson"));
