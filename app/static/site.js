// What every page does: signs out when left alone, shows times in the reader's zone, and prints.

const MINUTE = 60_000;

function signOutWhenIdle(form) {
  const limit = form.dataset.idleMinutes * MINUTE;
  const warning = document.getElementById("idle-warning");
  const otherTabs = new BroadcastChannel("activity");
  let activeAt = Date.now();
  let serverToldAt = activeAt;

  function wake() {
    activeAt = Date.now();
    warning.hidden = true;
  }
  function used() {
    if (Date.now() - activeAt > limit) return form.submit(); // The device slept through its own timer.
    wake();
    otherTabs.postMessage("used");
    if (activeAt - serverToldAt > MINUTE) {
      serverToldAt = activeAt;
      fetch("/api/v1/session").catch(() => {});
    }
  }
  otherTabs.onmessage = wake;
  for (const type of ["keydown", "pointerdown", "wheel"]) addEventListener(type, used, { capture: true, passive: true });
  setInterval(() => {
    const idle = Date.now() - activeAt;
    warning.hidden = idle < limit - MINUTE;
    if (idle > limit) form.submit();
  }, 5000);
}

function watchForReports(banner) {
  const shown = JSON.parse(banner.dataset.reports);
  setInterval(async () => {
    const response = await fetch("/api/v1/reports/waiting").catch(() => null);
    if (!response?.ok) return;
    const { reports } = await response.json();
    banner.hidden = Object.entries(reports).every(([id, flagged]) => flagged <= (shown[id] ?? 0));
  }, 15_000);
}

const signOut = document.getElementById("sign-out");
if (signOut) signOutWhenIdle(signOut);

const newReports = document.getElementById("new-reports");
if (newReports) watchForReports(newReports);

const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll("time[datetime]")) time.textContent = localTime.format(new Date(time.dateTime));
for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());
