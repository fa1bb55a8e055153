// Keeps the parts of a class screen up to date. The page names its source on the notice that says when it is not.

import { byId, pageIn } from "../elements.js";
import { poll } from "../polling.js";
import { showLocalTimes } from "../site.js";

const stale = byId("stale");
const says = (part) => `${part.textContent}${[...part.querySelectorAll("progress")].map((bar) => bar.value)}`;
const identity = (control) => control.getAttribute("href") ?? control.textContent;

function replace(old, fresh) {
  const focused = old.contains(document.activeElement) && identity(document.activeElement);
  const scrolled = old.querySelector(".scroll")?.scrollLeft;
  old.replaceChildren(...fresh.childNodes);
  old.querySelector(".scroll")?.scrollTo(scrolled, 0);
  if (focused) [...old.querySelectorAll("a, button")].find((control) => identity(control) === focused)?.focus({ preventScroll: true });
}

poll(stale.dataset.source, async (response) => {
  stale.hidden = Boolean(response);
  if (!response) return;
  const page = await pageIn(response);
  showLocalTimes(page);
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const old = byId(fresh.id);
    if (says(old) !== says(fresh) && !old.matches(":active")) replace(old, fresh);
  }
});
