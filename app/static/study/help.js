// Get help, on pages that have no chat. It goes the same way as the lesson's, so it is screened and routed alike.

import { byId, element, onPress } from "../elements.js";
import { Refusal, request, showTrouble } from "../server.js";
import { isSignedOut, keepThroughSignIn } from "../session.js";

const WENT_TOO = "What you wrote has gone too.";
const TO_THE_CHAT = '"continue"'; // in each line that says how to go on with a lesson, which these pages do not have

const [dialog, log, box] = ["help", "help-log", "help-message"].map(byId);

function show(text) {
  const lines = text.split("\n").filter((line) => line && !line.includes(TO_THE_CHAT));
  if (isSignedOut() || !lines.length) return;
  log.append(element("p", { dir: "auto" }, lines.join("\n")));
  log.lastChild.scrollIntoView({ block: "nearest" });
}

async function send(text) {
  try {
    return await request("POST", "/chat", { text });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.withHelpline);
    return null;
  }
}

/** The call goes first, so that the words join its report even if the screen sees nothing in them, and earn no strike. */
async function tell(button) {
  if (box.readOnly) return;
  const words = box.value;
  box.readOnly = true;
  log.replaceChildren();
  showTrouble("");
  const call = await send((words.trim() && button.dataset.beforeWords) || button.textContent);
  if (call) show(call.text);
  const reply = words.trim() && (await send(words));
  // Any other reply is the tutor's, to a message that was not meant for it.
  if (reply && call?.reported && !reply.reported) show(WENT_TOO);
  else if (reply?.flag || reply?.reported) show(reply.text);
  if (reply?.reported || (reply && call?.reported)) box.value = "";
  box.readOnly = false;
}

onPress(byId("get-help"), () => {
  dialog.showModal();
  box.focus();
});
onPress(dialog.querySelector("[data-closes]"), () => dialog.close());
for (const button of byId("help-adults").children) onPress(button, () => tell(button));
// The next person to look at the screen should not read it.
dialog.addEventListener("close", () => log.replaceChildren());
keepThroughSignIn(
  () => {
    const unsent = box.value.trim();
    box.value = "";
    log.replaceChildren();
    return unsent;
  },
  (text) => {
    box.value = text;
    dialog.showModal();
  },
);
