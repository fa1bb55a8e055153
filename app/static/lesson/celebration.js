// The moment when a stage is finished.

import { COLOURS } from "../cube/shape.js";
import { byId, element, stillness } from "../elements.js";

const SCRAPS = 46;

export function celebrate() {
  if (stillness.matches) return;
  const { width, height } = byId("stage").getBoundingClientRect();
  for (let number = 0; number < SCRAPS; number++) {
    const scrap = element("i", { className: "sticker scrap" });
    scrap.dataset.colour = Object.keys(COLOURS)[number % 6];
    const [across, up] = [(Math.random() - 0.5) * width, -Math.random() * height * 0.55];
    const flight = [
      { translate: "0 0", easing: "ease-out" },
      { translate: `${0.8 * across}px ${up}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${across}px ${height / 2}px`, rotate: `${across * 3}deg`, opacity: 0 },
    ];
    byId("stage").append(scrap);
    scrap.animate(flight, 1500 + 900 * Math.random()).onfinish = () => scrap.remove();
  }
}
