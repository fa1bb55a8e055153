// Where the student is: the lesson's name, its steps, the picture of its goal, and the map of the course.

import { cubePicture, drawPictures } from "../cube/pictures.js";
import { byId, element, onPress, pageIn } from "../elements.js";
import { showTrouble } from "../server.js";

const NARROW = matchMedia("(max-width: 26rem)");
const TITLES = JSON.parse(byId("where").dataset.titles);

export function showPlace({ course, steps, progress, goal, description }) {
  const [done, most] = steps ?? [0, 0];
  const title = TITLES[course.lesson - 1];
  byId("where").textContent = title ? `${course.lesson}. ${title}` : "Practice";
  byId("placed").textContent = steps && (!goal || NARROW.matches) ? `${done} of ${most}` : progress.replace(new RegExp(`^${title}:? ?`), "");
  byId("steps").replaceChildren(...Array.from({ length: most }, (_, number) => element("i", { className: number < done ? "done" : "" })));
  byId("goal").hidden = !goal;
  if (goal) byId("goal-picture").replaceChildren(cubePicture(goal));
  byId("description").textContent = description;
}

/** The map is the progress page's, whose links end in #lesson-N. */
export function listenToCourse(start) {
  const dialog = byId("map");
  onPress(byId("open-map"), async () => {
    const response = await fetch("/progress").catch(() => null);
    const map = response?.ok && (await pageIn(response)).getElementById("course");
    if (!map) return showTrouble("I can't fetch the course map just now. Please try again.");
    byId("map-holder").replaceChildren(map);
    drawPictures(map);
    dialog.showModal();
    (map.querySelector("[aria-current]") ?? map.querySelector(".next a"))?.focus();
  });
  dialog.addEventListener("click", (event) => {
    const link = event.target.closest("#course a");
    if (!link) return;
    event.preventDefault();
    if (event.detail > 1) return;
    dialog.close();
    if (link.hash) start(lessonIn(link.hash));
  });
  const asked = lessonIn(location.hash);
  if (asked) history.replaceState(null, "", location.pathname); // or a reload would start it again
  return asked;
}

const lessonIn = (hash) => hash.match(/^#lesson-(\d+)$/)?.[1];
