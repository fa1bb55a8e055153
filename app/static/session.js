// A page is only for the person who opened it: it signs out when left alone, and clears when any tab signs out.

import { byId, element, pageIn } from "./elements.js";

const MINUTE = 60_000;
const HELD_FOR = 30 * MINUTE;

const viewer = document.body.dataset.viewer;
const signOut = byId("sign-out");
const otherTabs = new BroadcastChannel("session");
let draft = null;
let held = null; // an unsent message, which is only ever in this variable, and never in storage or the page
let activeAt = Date.now();

/** `take` wipes the page and gives its unsent text, which `restore` is given if the same person signs in again. */
export function keepThroughSignIn(take, restore) {
  draft = { take, restore };
}

export const isSignedOut = () => held !== null;

export async function sessionEnded({ idle = false } = {}) {
  if (held) return;
  const text = draft?.take();
  if (!text) return idle ? signOut.submit() : leaveFor("/sign-in");
  held = { text, until: Date.now() + HELD_FOR };
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.body.classList.add("signed-out");
  dispatchEvent(new Event("signed-out"));
  if (idle) await post(signOut).catch(() => {});
  await showSignIn(fetch("/sign-in"));
}

function leaveFor(address) {
  held &&= { ...held, text: "" };
  document.body.hidden = true;
  location.replace(address);
}

const post = (form) => fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });

/** The site's own sign-in form, shown in this page, since leaving it would lose the message. */
async function showSignIn(asking) {
  const response = await asking.catch(() => null);
  const page = response && (await pageIn(response));
  if (page?.body.dataset.viewer) return signedInAs(page, response.url);
  const form = page?.querySelector("form[action='/sign-in']");
  if (!form) return leaveFor("/sign-in");
  const why = element("p", { className: "notice" }, "You were signed out. Sign in here, and what you were typing will come back.");
  const parts = page.querySelectorAll("main > :is(h1, form, .danger, .muted)");
  byId("sign-in-again")?.remove();
  byId("main").before(element("main", { id: "sign-in-again", className: "page narrow" }, why, ...parts));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!form.inert) showSignIn(post(form));
    form.inert = true;
  });
  form.elements.username.focus();
}

function signedInAs(page, home) {
  otherTabs.postMessage({ viewer: page.body.dataset.viewer });
  if (!held) return;
  if (page.body.dataset.viewer !== viewer || Date.now() > held.until) return leaveFor(home);
  const { text } = held;
  held = null;
  takeTokenFrom(page);
  byId("sign-in-again")?.remove();
  document.body.classList.remove("signed-out");
  wake();
  draft.restore(text);
}

function takeTokenFrom(page) {
  const token = page.querySelector("meta[name=csrf-token]").content;
  document.querySelector("meta[name=csrf-token]").content = token;
  for (const field of document.querySelectorAll("[name=csrf_token]")) field.value = token;
}

async function checkWhoIsSignedIn() {
  const response = await fetch("/api/v1/session").catch(() => null);
  if (response?.status === 401) return sessionEnded();
  if (response?.ok && (await response.json()).id !== viewer) leaveFor("/");
}

function wake() {
  activeAt = Date.now();
  byId("idle-warning").hidden = true;
}

function watchSession() {
  const limit = signOut.dataset.idleMinutes * MINUTE;
  let serverToldAt = activeAt;

  function used() {
    if (held) return;
    if (Date.now() - activeAt > limit) return sessionEnded({ idle: true }); // The device slept through its own timer.
    wake();
    otherTabs.postMessage({ used: true });
    if (activeAt - serverToldAt > MINUTE) {
      serverToldAt = activeAt;
      checkWhoIsSignedIn();
    }
  }
  for (const type of ["keydown", "pointerdown", "wheel"]) addEventListener(type, used, { capture: true, passive: true });
  setInterval(() => {
    if (held) return Date.now() > held.until && leaveFor("/sign-in");
    const idle = Date.now() - activeAt;
    byId("idle-warning").hidden = idle < limit - MINUTE;
    if (idle > limit) sessionEnded({ idle: true });
  }, 5000);
  otherTabs.onmessage = ({ data }) => {
    if (data.used) wake();
    else if (held && data.viewer) data.viewer === viewer ? showSignIn(fetch("/sign-in")) : leaveFor("/");
    else if (!held && data.viewer !== viewer) checkWhoIsSignedIn();
  };
  // A tab that the browser had frozen has missed the others' news.
  document.addEventListener("resume", () => held || checkWhoIsSignedIn());
  addEventListener("pagehide", () => held && (held.text = ""));
}

if (signOut) watchSession();
else sessionStorage.clear();
otherTabs.postMessage({ viewer });
