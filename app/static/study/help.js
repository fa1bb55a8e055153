// Get help, on pages that have no chat. Messages go the same way as the lesson's, so they are screened and routed alike.

import { byId, element, onPress } from "../elements.js";
import { Refusal, request, showTrouble } from "../server.js";
import { isSignedOut, keepThroughSignIn } from "../session.js";

const ASKING = "I want to talk to a person";

const [dialog, log, box] = ["help", "help-log", "help-message"].map(byId);
const unanswered = new Set(); // typed messages on their way, as their lines

function add(speaker, text) {
  const label = element("span", { className: "visually-hidden" }, speaker === "student" ? "You: " : "Reply: ");
  const line = element("p", { className: speaker, dir: "auto" }, label, text);
  log.append(line);
  log.scrollTop = line.offsetTop;
  return line;
}

function restore(text) {
  box.value = [text, box.value].join(" ").trim();
}

async function send(text, { typed = false } = {}) {
  const line = add("student", text);
  if (typed) unanswered.add(line);
  byId("help-choices").replaceChildren();
  try {
    const reply = await request("POST", "/chat", { text });
    if (isSignedOut()) return;
    add("reply", reply.text);
    byId("help-choices").replaceChildren(...reply.choices.map(choiceButton));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    line.remove();
    showTrouble(`${error.message} ${error.problem.helpline ?? ""}`);
    if (unanswered.has(line)) restore(text);
    else if (!typed) byId("help-choices").replaceChildren(choiceButton(text));
  } finally {
    unanswered.delete(line);
  }
}

function choiceButton(choice) {
  const button = element("button", { className: "quiet small" }, choice);
  onPress(button, () => (box.focus(), send(choice)));
  return button;
}

onPress(byId("get-help"), () => {
  dialog.showModal();
  box.focus();
  send(ASKING);
});
onPress(dialog.querySelector("[data-closes]"), () => dialog.close());
byId("help-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = box.value;
  box.value = "";
  if (text.trim()) send(text, { typed: true });
});
keepThroughSignIn(
  () => {
    const unsent = [...[...unanswered].map((line) => line.lastChild.data), box.value].join(" ").trim();
    unanswered.clear();
    box.value = "";
    log.replaceChildren();
    return unsent;
  },
  (text) => {
    restore(text);
    dialog.showModal();
  },
);
