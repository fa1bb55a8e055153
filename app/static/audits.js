// Keeps a running audit's progress up to date, and shows its verdict when it ends.
const EVERY = 3000;
const progress = document.getElementById("progress");

async function look() {
  const response = await fetch("/admin/audits");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const latest = page.getElementById("progress");
  if (!latest) return location.assign("/admin/audits");
  progress.textContent = latest.textContent;
  setTimeout(look, EVERY);
}

if (progress) setTimeout(look, EVERY);
