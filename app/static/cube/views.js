// Where the cube is seen from. A piece is one unit wide, and the cube's middle is the origin.

import { NORMALS, STICKERS, cross, dot, isCentre, scaled, sum } from "./shape.js";

const DISTANCE = 15;

export const USUAL_VIEW = { yaw: 30, pitch: 26 };
// The front stays in front in each, so that "left" and "right" in an instruction stay true.
export const VIEWS = [USUAL_VIEW, { yaw: 30, pitch: -26 }, { yaw: -30, pitch: 26 }, { yaw: -30, pitch: -26 }];

export function cameraAt({ yaw, pitch }) {
  const [across, up] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
  const towards = [Math.sin(across) * Math.cos(up), Math.sin(up), Math.cos(across) * Math.cos(up)];
  const right = [Math.cos(across), 0, -Math.sin(across)];
  const down = cross(right, towards);
  const eye = scaled(towards, DISTANCE);
  return {
    project: (point) => [right, down].map((axis) => (dot(point, axis) * DISTANCE) / (DISTANCE - dot(point, towards))),
    faces: (normal, point = scaled(normal, 1.5)) => dot(normal, sum(eye, scaled(point, -1))) > 0,
  };
}

export function inSight(stickers, view) {
  const camera = cameraAt(view);
  return stickers.filter((sticker) => camera.faces(NORMALS[STICKERS[sticker].face]));
}

/** The first of the views that shows the most of these stickers. */
export const bestView = (stickers) => VIEWS.reduce((best, view) => (inSight(stickers, view).length > inSight(stickers, best).length ? view : best));

/** Work is seen from above once any of it is on top. */
export const viewOfWork = (stickers) => (stickers.some((each) => STICKERS[each].face === "U" && !isCentre(each)) ? USUAL_VIEW : bestView(stickers));
