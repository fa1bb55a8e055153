// What every page does: guards its session, shows times in the reader's zone, and prints.

import "./session.js";

function watchForReports(banner) {
  const shown = JSON.parse(banner.dataset.reports);
  setInterval(async () => {
    const response = await fetch("/api/v1/reports/waiting").catch(() => null);
    if (!response?.ok) return;
    const { reports } = await response.json();
    banner.hidden = Object.entries(reports).every(([id, flagged]) => flagged <= (shown[id] ?? 0));
    if (!banner.hidden) document.getElementById("no-reports")?.replaceChildren("A report has come in since this page opened.");
  }, 5000);
}

const newReports = document.getElementById("new-reports");
if (newReports) watchForReports(newReports);

const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
export function showLocalTimes(within) {
  for (const time of within.querySelectorAll("time[datetime]")) time.textContent = localTime.format(new Date(time.dateTime));
}

showLocalTimes(document);
for (const field of document.querySelectorAll("[name=utc_offset]")) field.value = -new Date().getTimezoneOffset();
for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());

// Back can restore a page as it was. To send one of its forms again is then a new decision, and not a double click.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const field of document.querySelectorAll("[name=form_id]")) field.value += "+";
});

// The second click of a double click was meant for whatever had the first, and not for what has since taken its place.
let firstClicked = null;
addEventListener("click", (event) => {
  const clicked = event.target.closest("a, button, #stage");
  if (event.detail < 2) firstClicked = clicked;
  else if (clicked && firstClicked && clicked !== firstClicked && !clicked.matches("[data-move]")) event.preventDefault(), event.stopPropagation();
}, { capture: true });
