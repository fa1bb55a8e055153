// The cube's geometry, as the server derived it. A cube is a string of 54 colour letters.

const shape = JSON.parse(document.getElementById("shape").textContent);

export const { moves: MOVES, normals: NORMALS, colours: COLOURS, positions: POSITIONS, solved: SOLVED } = shape;
export const STICKERS = shape.stickers.map(([face, position]) => ({ face, position }));
export const FACES = [..."URFDLB"];
export const BLANK = ".";

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scaled = (vector, by) => vector.map((along) => along * by);
export const sum = (...vectors) => [0, 1, 2].map((axis) => vectors.reduce((total, each) => total + each[axis], 0));
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
export const isCentre = (sticker) => sticker % 9 === 4;

export function turned(cube, move) {
  return MOVES[move].sources.map((source) => cube[source]).join("");
}

export function undone(moves) {
  const inverse = (move) => (move.endsWith("'") ? move[0] : move.endsWith("2") ? move : `${move}'`);
  return moves.map(inverse).reverse();
}

const onPiece = ({ position }) => [...STICKERS.keys()].filter((other) => `${STICKERS[other].position}` === `${position}`);
const PIECES = STICKERS.map(onPiece);
const sorted = (colours) => [...colours].sort().join("");

/** The stickers of the edge or corner that has these colours. */
export function pieceStickers(cube, colours) {
  return (colours && PIECES.find((piece) => sorted(piece.map((sticker) => cube[sticker])) === sorted(colours))) || [];
}

export const centreOf = (cube, face) => cube[9 * FACES.indexOf(face) + 4];

export function moveInWords(cube, move) {
  if (MOVES[move].whole) return `the whole cube, to have ${gripInWords(turned(cube, move))}`;
  return `the ${COLOURS[centreOf(cube, move[0])]} ${POSITIONS[move[0]]} face ${shape.directions[MOVES[move].quarters]}`;
}

export const gripInWords = (cube) => `${COLOURS[centreOf(cube, "U")]} on top and ${COLOURS[centreOf(cube, "F")]} facing you`;
