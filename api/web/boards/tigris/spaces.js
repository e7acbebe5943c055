/** Where the spaces lie, and the outlines of areas. */

/** @import {Point} from "../drawing.js" */

export const COLUMNS = [..."ABCDEFGHIJKLMNOP"];
export const ROWS = 11;
export const SIDE = 40;

/** @param {Point} cell Column and row, from 0. */
export const nameOf = ([x, y]) => `${COLUMNS[x]}${y + 1}`;

/** @param {string} at @returns {Point} */
export const cellOf = (at) => [COLUMNS.indexOf(at[0]), Number(at.slice(1)) - 1];

/** @param {string} at @returns {Point} */
export function centre(at, offset = 0.5) {
  const [x, y] = cellOf(at);
  return [(x + offset) * SIDE, (y + offset) * SIDE];
}

/** The next space in a direction, or the same one at the edge. @param {string} at @param {Point} way */
export function toward(at, [dx, dy]) {
  const [x, y] = cellOf(at);
  return COLUMNS[x + dx] && y + dy >= 0 && y + dy < ROWS ? nameOf([x + dx, y + dy]) : at;
}

/** @param {string[]} rows @param {string} at */
export function markAt(rows, at) {
  const [x, y] = cellOf(at);
  return rows[y][x];
}

/** @param {string[]} rows @param {string} marks @returns {Point[]} */
export const cellsWith = (rows, marks) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks.includes(mark) ? [/** @type {Point} */ ([x, y])] : [])),
  );

/** Clockwise. @type {Point[]} */
export const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The path round an area and its holes, with rounded corners. It walks along each cell's side
 * with the area on its right.
 * @param {Point[]} cells @param {number} radius @param {number} inset
 */
export function outline(cells, radius, inset) {
  const inside = new Set(cells.map(String));
  const walked = new Set();
  /** @param {number} x @param {number} y */
  const has = (x, y) => inside.has(`${x},${y}`);
  /** @param {number} x @param {number} y @param {number} way */
  function walk(x, y, way) {
    let d = "";
    while (!walked.has(`${x},${y},${way}`)) {
      walked.add(`${x},${y},${way}`);
      const [[ax, ay], [lx, ly]] = [WAYS[way], WAYS[(way + 3) % 4]];
      const turn = !has(x + ax, y + ay) ? 1 : has(x + ax + lx, y + ay + ly) ? -1 : 0;
      if (turn) {
        const [ahead, left] = [SIDE / 2 - turn * inset, SIDE / 2 - inset];
        const cx = (x + 0.5) * SIDE + ax * ahead + lx * left;
        const cy = (y + 0.5) * SIDE + ay * ahead + ly * left;
        d += `${d ? "L" : "M"}${cx - ax * radius} ${cy - ay * radius}`;
        d += `Q${cx} ${cy} ${cx - turn * lx * radius} ${cy - turn * ly * radius}`;
      }
      if (turn < 1) [x, y] = [x + ax - turn * lx, y + ay - turn * ly];
      way = (way + turn + 4) % 4;
    }
    return d && `${d}z`;
  }
  return cells.map(([x, y]) => (has(x, y - 1) ? "" : walk(x, y, 0))).join("");
}
