// Display choices. They belong to the device and say nothing about who is using it.

import { byId } from "./elements.js";

const boxes = [...document.querySelectorAll("[data-preference]")];

export const prefers = (name) => boxes.find((box) => box.dataset.preference === name).checked;

for (const box of boxes) {
  const name = box.dataset.preference;
  const apply = () => byId("main").classList.toggle(name, box.checked);
  box.checked = JSON.parse(localStorage.getItem(name)) ?? box.checked;
  box.addEventListener("change", () => {
    localStorage.setItem(name, box.checked);
    apply();
  });
  apply();
}
