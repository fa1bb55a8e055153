// The chat: its bubbles and the box to type in.

import { byId, element, onPress } from "../elements.js";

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

/** A tool that the tutor names is put within reach, so that nobody has to hunt for it. */
function toolsNamedIn(text) {
  const named = [...document.querySelectorAll("[data-tool]")].filter((tool) => text.includes(tool.dataset.tool));
  return named.map((tool) => {
    const shortcut = element("button", { className: "quiet small" }, tool.dataset.tool);
    onPress(shortcut, () => tool.click());
    return shortcut;
  });
}

/** What the page shows elsewhere is kept for screen readers, and for when the reply has become history. */
function paragraphsOf({ text, prompt, course }) {
  const shownElsewhere = (tag, words) => element(tag, { className: "shown-elsewhere" }, words);
  const lines = text.split("\n");
  return lines.map((line, number) => {
    if (line.startsWith(`Lesson ${course.lesson} of `) && lines.length > 2) return shownElsewhere("p", line);
    const endsInPrompt = number === lines.length - 1 && line.endsWith(prompt.text) && text !== prompt.text;
    if (!endsInPrompt) return element("p", { dir: "auto" }, line);
    if (line === prompt.text) return shownElsewhere("p", line);
    return element("p", { dir: "auto" }, line.slice(0, -prompt.text.length), shownElsewhere("span", prompt.text));
  });
}

export class Conversation {
  #unanswered = new Map(); // typed messages on their way, by their bubbles

  /** `send` sends a message, and gives false if it did not get through. */
  constructor(send) {
    this.send = send;
    byId("say").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = byId("message").value;
      byId("message").value = "";
      if (text.trim()) this.say(text, { typed: true });
    });
  }

  /** Add the tutor's reply. A remark on one turn replaces the last such, so that turning cannot flood the chat. */
  hear(reply) {
    const log = byId("log");
    log.querySelector(".latest")?.classList.remove("latest");
    if (!reply.text) return;
    if (reply.in_passing) log.querySelector(".passing:last-child")?.remove();
    const bubble = this.#add(`tutor latest ${reply.in_passing ? "passing" : ""}`, "Tutor: ", paragraphsOf(reply));
    if (reply.bars.length) bubble.append(chart(reply.bars));
    const tools = toolsNamedIn(reply.text);
    const naming = [...bubble.querySelectorAll("p")].find((line) => line.textContent.includes(tools[0]?.textContent));
    if (tools.length) (naming ?? bubble.lastChild).after(element("div", { className: "row" }, ...tools));
    dispatchEvent(new CustomEvent("tutor-said", { detail: { reply, bubble } }));
  }

  async say(text, { typed = false } = {}) {
    const bubble = this.#add("student", "You: ", [element("p", { dir: "auto" }, text)]);
    bubble.scrollIntoView({ block: "nearest" });
    if (typed) this.#unanswered.set(bubble, text);
    const gotThrough = await this.send(text);
    if (!gotThrough) bubble.remove();
    if (this.#unanswered.delete(bubble) && !gotThrough) this.restore(text);
  }

  /** Wipe the conversation, and give whatever was typed and has had no answer. */
  takeUnsent() {
    const unsent = [...this.#unanswered.values(), byId("message").value].join(" ").trim();
    this.#unanswered.clear();
    byId("message").value = "";
    byId("log").replaceChildren();
    return unsent;
  }

  restore(text) {
    byId("message").value = [text, byId("message").value].join(" ").trim();
  }

  #add(kind, label, paragraphs) {
    const log = byId("log");
    const bubble = element("div", { className: `bubble ${kind}` }, element("span", { className: "visually-hidden" }, label), ...paragraphs);
    log.append(bubble);
    if (log.children.length > MOST_BUBBLES) log.firstChild.remove();
    return bubble;
  }
}
