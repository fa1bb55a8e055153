// The chat: its bubbles, its suggestion buttons and the box to type in.

import { byId, element } from "./elements.js";

const MOST_BUBBLES = 200;

/** Bars either side of zero, each with its number written out. */
function chart(bars) {
  const longest = Math.max(...bars.map(({ value }) => Math.abs(value)), 0.01);
  const rows = bars.map(({ label, value }) => {
    const bar = element("span", { className: value < 0 ? "against" : "for" });
    bar.style.width = `${(50 * Math.abs(value)) / longest}%`;
    const number = `${value > 0 ? "+" : ""}${value.toFixed(2)}`;
    return element("li", {}, element("span", {}, label), element("span", { className: "track" }, bar), number);
  });
  return element("ul", { className: "chart", ariaLabel: "How much each counted" }, ...rows);
}

export class Conversation {
  /** `onSay` sends a message, and gives false if it did not get through. */
  constructor(onSay) {
    this.onSay = onSay;
    byId("say").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = byId("message").value;
      byId("message").value = "";
      if (text.trim()) this.#say(text);
    });
  }

  /** Add the tutor's reply. Others, such as the voice, can listen for the `tutor-said` event. */
  hear(reply) {
    if (!reply.text) return;
    const bubble = this.#add("tutor", "Tutor: ", reply.text);
    if (reply.bars?.length) bubble.append(chart(reply.bars));
    dispatchEvent(new CustomEvent("tutor-said", { detail: { reply, bubble } }));
  }

  offer(choices) {
    const holder = byId("choices");
    const hadFocus = holder.contains(document.activeElement) && document.activeElement.textContent;
    const buttons = choices.map((text) => element("button", { className: "quiet small", onclick: (event) => this.#press(text, event) }, text));
    holder.replaceChildren(...buttons);
    if (hadFocus) (buttons[choices.indexOf(hadFocus)] ?? buttons[0] ?? byId("message")).focus({ preventScroll: true });
  }

  /** A double click on "Done" must not make two turns, even if the reply comes between the clicks. */
  #press(text, event) {
    if (event.detail < 2 && !byId("main").dataset.waiting) this.#say(text);
  }

  async #say(text) {
    const bubble = this.#add("student", "You: ", text);
    if (await this.onSay(text)) return;
    bubble.remove();
    byId("message").value = [text, byId("message").value].join(" ").trim();
  }

  #add(who, label, text) {
    const log = byId("log");
    const lines = text.split("\n").map((line) => element("p", { dir: "auto" }, line));
    const bubble = element("div", { className: `bubble ${who}` }, element("span", { className: "visually-hidden" }, label), ...lines);
    log.append(bubble);
    if (log.children.length > MOST_BUBBLES) log.firstChild.remove();
    // After the suggestion buttons have taken their room. A long reply is read from its start.
    requestAnimationFrame(() => (log.scrollTop = bubble.offsetTop - 8));
    return bubble;
  }
}
