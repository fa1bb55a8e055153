// Sharing the window between the cube and the chat, which matters most on a phone.

import { byId } from "../elements.js";

const SHORT = 480; // pixels; a phone with its keyboard open has fewer
const room = byId("room");
const log = byId("log");

/** Show the latest reply from its start. With `resize` the chat takes the room for it, which moves the cube. */
export function makeRoomForReply({ resize, expand = false }) {
  const reply = log.lastElementChild;
  if (resize) {
    setExpanded(expand);
    room.style.setProperty("--reply", `${reply?.offsetHeight ?? 0}px`);
  }
  room.style.setProperty("--latest", `${reply?.offsetHeight ?? 0}px`);
  if (reply) log.scrollTop = reply.offsetTop - 6;
  offerMore();
}

function offerMore() {
  const isCutOff = log.scrollTop + log.clientHeight < log.scrollHeight - 12;
  room.classList.toggle("cut-off", isCutOff);
  byId("more").textContent = room.classList.contains("talking") ? "Cube" : isCutOff ? "More" : "Chat";
}

function setExpanded(expanded) {
  room.classList.toggle("talking", expanded);
  byId("more").ariaExpanded = expanded;
}

// Safari lays its keyboard over the page, and only the visual viewport tells of it.
function fitTheWindow() {
  const height = visualViewport.height * visualViewport.scale;
  document.body.style.setProperty("--window", `${height}px`);
  document.body.classList.toggle("short", height < SHORT);
  if (document.activeElement === byId("message") && visualViewport.scale === 1) scrollTo(0, 0);
  makeRoomForReply({ resize: false });
}

byId("more").addEventListener("click", () => makeRoomForReply({ resize: true, expand: !room.classList.contains("talking") }));
byId("menu").addEventListener("click", ({ currentTarget }) => {
  currentTarget.ariaExpanded = document.body.classList.toggle("menu-open");
  byId("masthead").querySelector("nav a").focus();
});
log.addEventListener("scroll", offerMore, { passive: true });
new ResizeObserver(() => makeRoomForReply({ resize: false })).observe(log);
visualViewport.addEventListener("resize", fitTheWindow);
fitTheWindow();
