// Times in the order that they were made, on an axis that starts at zero.

import { svg } from "../elements.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [62, 388, 12, 168];
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200]; // seconds between grid lines
const MOST_LINES = 4;

export function plot(milliseconds) {
  const seconds = milliseconds.map((each) => each / 1000);
  const longest = Math.max(...seconds);
  const step = STEPS.find((each) => longest <= each * MOST_LINES) ?? STEPS.at(-1);
  const lines = Math.ceil(longest / step);
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * value) / (step * lines);
  const points = seconds.map((value, at) => [LEFT + 8 + ((RIGHT - LEFT - 16) * at) / Math.max(1, seconds.length - 1), y(value)]);
  const grid = Array.from({ length: lines + 1 }, (_, line) => line * step).flatMap((value) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 6, y: y(value) + 5, "text-anchor": "end" }, step < 60 ? `${value} s` : `${value / 60} min`),
  ]);
  const best = seconds.indexOf(Math.min(...seconds));
  return [
    ...grid,
    svg("polyline", { points }),
    ...points.map(([cx, cy], at) => svg("circle", { cx, cy, r: at === best ? 6 : 3.5, class: at === best ? "best" : "" })),
    svg("text", { x: LEFT, y: 192 }, "First"),
    svg("text", { x: RIGHT, y: 192, "text-anchor": "end" }, "Latest"),
  ];
}
