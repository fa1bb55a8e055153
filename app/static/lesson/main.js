// The lesson page. The student's turns show at once and go to the server in batches; its answer is the truth.

import { MOVES, SOLVED, moveInWords, turned, undone } from "../cube/shape.js";
import { byId, onPress } from "../elements.js";
import { Refusal, request, showTrouble } from "../server.js";
import { isSignedOut, keepThroughSignIn } from "../session.js";
import { Board } from "./board.js";
import { considerBreak, listenToBreaks } from "./breaks.js";
import { celebrate } from "./celebration.js";
import { isClosed, listenToClassroom, showClosure } from "./classroom.js";
import { colourButtons, listenToControls, offerButtonsFor } from "./controls.js";
import { Conversation } from "./conversation.js";
import { listenToCourse, showPlace } from "./course.js";
import { Editor } from "./editor.js";
import { listenToGestures } from "./gestures.js";
import { Player } from "./player.js";
import { offer, showPrompt } from "./prompt.js";
import { showScramble } from "./real_cube.js";
import { makeRoomForReply } from "./room.js";
import { Task } from "./task.js";
import { Tour } from "./tour.js";

const BATCH_MS = 250;
const OWN_TURN_MS = 180;
const MOST_ECHOED = 12; // of the student's typed moves; more are simply shown made

let lesson = null; // the server's last word
let cube = null; // with every turn that the student has made, sent or not
let batch = null;
let clip = null; // what Play would show
let isMilestone = false; // to celebrate, once the cube is at rest
let awaited = 0; // answers that may change the cube; the student's turns wait for them

const task = new Task();
const board = new Board(tap);
const player = new Player(board, settle);
const tour = new Tour(board, settle);
const conversation = new Conversation((text) => tryTo(ask("POST", "/chat", { text })));
const editor = new Editor((kind, text) => (kind === "goal" ? ask("POST", "/lesson/goal", { pattern: text }) : ask("PUT", "/lesson/cube", { cube: text })));

const isAskingForHelp = () => lesson.paused || lesson.intent === "need_person" || lesson.choices.includes("Tell my teacher");
const choose = (text) => awaited || conversation.say(text);
const remark = (words) => byId("prompt-label").replaceChildren(words);
const piecesMarked = () => ({ edge: lesson.edge, matters: lesson.matters });

/** It is said beside the cube until they go on, even after a reload, since the next answer clears the trouble. */
function setTurnsLost(areTurnsLost) {
  if (areTurnsLost !== Boolean(history.state?.areTurnsLost)) history.replaceState({ areTurnsLost }, "");
}

function turn(move) {
  if (!cube || awaited || isClosed()) return;
  if (tour.isOn) return tour.turn(move);
  if (player.isPlaying) return remark("Still my turn! Watch, or press Skip");
  setTurnsLost(false);
  batch ??= { cube, moves: [], timer: setTimeout(sendBatch, BATCH_MS) };
  batch.moves.push(move);
  task.made(move);
  board.turn(cube, move, piecesMarked(), OWN_TURN_MS, { ...piecesMarked(), arrow: task.next });
  cube = turned(cube, move);
  if (task.next) showTask();
}

function tap(sticker) {
  const isFree = lesson && !awaited && !player.isPlaying && (!tour.isOn || tour.takesTap());
  if (isFree) tryTo(ask("POST", "/lesson/piece", { sticker }, { byHand: true }));
}

async function sendBatch() {
  if (!batch) return;
  const { timer, ...body } = batch;
  const wasUnasked = !task.moves.length;
  clearTimeout(timer);
  batch = null;
  try {
    const reply = await request("POST", "/lesson/moves", body);
    const isStillTurning = reply.cube === body.moves.reduce(turned, body.cube) && reply.cube !== cube;
    hear(reply, { byHand: true });
    if (isStillTurning) return reply.milestone && celebrate();
    adopt(reply);
    settle({ stay: true });
    if (wasUnasked && !reply.text && body.moves.every((move) => MOVES[move].whole)) remark("You moved the whole cube. No piece changed");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!error.problem.lesson) setTurnsLost(true);
    adopt(error.problem.lesson ?? { ...lesson, cube: body.cube, milestone: false });
    settle();
    showTrouble(error.problem.lesson ? error.message : error.withHelpline);
  }
}

/** `byHand` is for a press on the cube or beside it, after which nothing may move under the pointer. */
async function ask(method, path, body, { byHand = false, ifNews = false } = {}) {
  sendBatch();
  if (!ifNews && lesson && !lesson.paused) setTurnsLost(false);
  byId("room").ariaBusy = ++awaited > 0;
  try {
    const reply = await request(method, path, body);
    if (ifNews && reply.cube === cube && reply.course.lesson === lesson.course.lesson) return;
    if (!byHand) offerButtonsFor(reply);
    player.stop();
    tour.stop();
    hear(reply, { byHand });
    const isNewcomer = reply.is_new && !lesson;
    adopt(reply);
    if (isNewcomer) startTour();
    else if (reply.shown) play(clip);
    else echo(reply.moves, { stay: byHand });
  } finally {
    byId("room").ariaBusy = --awaited > 0;
  }
}

function hear(reply, { byHand }) {
  if (isSignedOut()) return;
  conversation.hear(reply);
  considerBreak(reply);
  if (reply.text) makeRoomForReply({ resize: !byHand, expand: reply.paused || reply.intent === "need_person" });
}

function adopt(reply) {
  isMilestone = reply.milestone;
  lesson = reply;
  showClosure(reply.closed);
  byId("room").classList.toggle("asking-for-help", isAskingForHelp());
  cube = reply.cube;
  task.become(reply.prompt.moves);
  const { moves, playback, shown } = reply;
  if (shown) clip = { cube: undone(moves).reduce(turned, cube), moves, marks: piecesMarked() };
  else clip = playback && { ...playback, marks: piecesMarked(), isCopy: true };
  byId("replay-label").textContent = shown ? "Replay" : "Play";
}

/** The student's typed or reported moves are their own, and need no slow demonstration. */
async function echo(moves, options) {
  const reply = lesson;
  let before = undone(moves).reduce(turned, cube);
  showTask();
  for (const move of moves.length > MOST_ECHOED ? [] : moves) {
    if (!(await board.turn(before, move, piecesMarked(), OWN_TURN_MS))) return;
    before = turned(before, move);
  }
  if (lesson === reply) settle(options);
}

function startTour() {
  player.stop();
  showPlace({ ...lesson, goal: null, steps: null, progress: "" });
  colourButtons(SOLVED);
  byId("replay").hidden = true;
  tour.start();
}

function play(what) {
  byId("replay").hidden = true;
  player.play(what);
}

/** Show the lesson as it stands. With `stay`, the view is changed only if the piece is out of sight. */
function settle({ stay = false, cubeOnly = false } = {}) {
  board.show(cube, { ...piecesMarked(), lit: lesson.lit, arrow: task.next ?? lesson.arrow });
  if (cubeOnly) return;
  showTask();
  showPlace(lesson);
  if (lesson.prompt.mode === "finished" || (lesson.shown && lesson.at_goal)) board.showOff();
  else board.bringIntoSight({ stay });
  if (isMilestone) celebrate();
  isMilestone = false;
}

function showTask() {
  const { prompt, choices } = lesson;
  const text = task.moves.length > 1 && task.next ? `Turn ${moveInWords(cube, task.next)}.` : prompt.text;
  const isOneTurn = task.moves.length === 1 && choices.includes("Done");
  const tip = isOneTurn ? "Drag along an arrow. On a real cube, turn it and press Done." : "";
  showPrompt({ ...prompt, text, tip, moves: task.moves, at: task.at });
  if (history.state?.areTurnsLost && !lesson.paused) remark("Your last turns may be lost. Check this cube");
  const label = (choice) => (choice === "Done" && task.moves.length > 1 ? "Done all" : choice);
  offer(choices.map((choice) => [label(choice), () => choose(choice)]));
  colourButtons(cube);
  byId("replay").hidden = !clip;
}

async function tryTo(asking) {
  try {
    await asking;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showTrouble(error.withHelpline);
    if (!lesson) offer([["Try again", () => tryTo(ask("GET", "/lesson"))]]);
    return false;
  }
}

/** What the teacher sends waits for a student who is busy, or is asking for an adult. */
function catchUp() {
  const isGoodMoment = lesson && !awaited && !tour.isOn && !isAskingForHelp() && !document.querySelector("dialog[open]");
  if (isGoodMoment) tryTo(ask("GET", "/lesson", undefined, { ifNews: true }));
  return isGoodMoment;
}

function stopForPause() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  if (player.isPlaying) player.stop(), settle();
}

function look() {
  board.lookRound();
  tour.looked();
}

const undo = () => tour.isOn || tryTo(ask("POST", "/lesson/undo", undefined, { byHand: true }));
const startLesson = (number) => conversation.say(`Lesson ${number}`);
const TOOLS = {
  "get-help": ({ currentTarget }) => conversation.say(currentTarget.value),
  "open-tools": () => byId("tools").showModal(),
  replay: () => (byId("choices").firstElementChild.focus(), play(clip)),
  scramble: () => tryTo(ask("POST", "/lesson/scramble")),
  "class-cube": () => choose("Class cube"),
  restart: () => choose("Start this cube again"),
  paint: () => cube && editor.open("cube", cube),
  "paint-goal": () => cube && editor.open("goal", cube),
  "show-scramble": () => (sendBatch(), tryTo(showScramble())),
  "start-tour": () => lesson && startTour(),
};

for (const [id, action] of Object.entries(TOOLS)) onPress(byId(id), action);
for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", (event) => event.detail < 2 && button.closest("dialog").close(), { capture: true });
}
for (const button of document.querySelectorAll("[data-presses]")) onPress(button, () => byId(button.dataset.presses).click());
byId("look").addEventListener("click", look);
listenToGestures(board, { onMove: turn, onTap: tap, onLook: () => tour.looked(), onMisdrag: () => remark("Drag along an arrow, on the next side") });
listenToControls({ onMove: turn, onUndo: undo });
listenToClassroom({ catchUp, onPause: stopForPause, tryTo });
listenToBreaks(() => choose("I need a break"));
addEventListener("cube-scanned", ({ detail }) => editor.open("cube", detail.cube, detail));
document.addEventListener("visibilitychange", sendBatch);
keepThroughSignIn(
  () => conversation.takeUnsent(),
  (text) => {
    conversation.restore(text);
    byId("message").focus();
    tryTo(ask("GET", "/lesson"));
  },
);

const asked = listenToCourse(startLesson);
if ((await tryTo(ask("GET", "/lesson"))) && asked) startLesson(asked);
