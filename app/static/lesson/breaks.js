// After a long spell at the screen, a break is offered once. The spell outlasts a reload, and not a sign-out.

import { byId, onPress } from "../elements.js";

const MINUTE = 60_000;
const LONG_SPELL = 30 * MINUTE;
const A_BREAK = 5 * MINUTE;

export function listenToBreaks(onTaken) {
  const close = () => {
    byId("break").hidden = true;
    byId("choices").firstElementChild?.focus();
  };
  onPress(byId("take-break"), () => (close(), onTaken()));
  onPress(byId("no-break"), close);
}

/** Call with each reply. An algorithm under way is not interrupted, nor is a child who is upset. */
export function considerBreak({ paused, flag, prompt }) {
  const now = Date.now();
  const { began = now, last = now } = JSON.parse(sessionStorage.getItem("spell")) ?? {};
  const isFresh = now - last > A_BREAK;
  const isGoodMoment = !paused && !flag && prompt.moves.length < 2;
  const isDue = !isFresh && now - began > LONG_SPELL && isGoodMoment;
  byId("break").hidden = !isDue;
  sessionStorage.setItem("spell", JSON.stringify({ began: isFresh || isDue ? now : began, last: now }));
}
