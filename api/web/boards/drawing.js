/** What all the boards are drawn with. */

import { h, svg } from "../core/dom.js";
import { initial, seatClass } from "../ui/parts.js";

/** @import {Attributes, Child} from "../core/dom.js" */
/** @typedef {string | (string | false | null | undefined)[]} Classes */
/** @typedef {[x: number, y: number]} Point */

/** @param {Classes} classes @param {Child[]} children */
export const div = (classes, ...children) => h("div", { class: classes }, ...children);

/** @param {Classes} classes @param {Child[]} children */
export const span = (classes, ...children) => h("span", { class: classes }, ...children);

/** @param {Child[]} children */
export const small = (...children) => h("small", null, ...children);

/** @param {Classes} classes @param {string} d */
export const path = (classes, d) => svg("path", { class: classes, d });

/** @param {Classes} classes @param {number} r */
export const disc = (classes, r, cx = 0, cy = 0) => svg("circle", { class: classes, r, cx, cy });

/** A rectangle about the origin. @param {Classes} classes @param {number} width @param {number} height */
export const slab = (classes, width, height, rx = 0) =>
  svg("rect", { class: classes, x: -width / 2, y: -height / 2, width, height, rx });

/** Text centred on a point. @param {Classes} classes @param {string | number} text */
export const label = (classes, text, x = 0, y = 0) =>
  svg("text", { class: ["bd-label", classes].flat(), x, y, dy: "0.35em" }, text);

/** @param {Point} point @param {Attributes | null} attributes @param {Child[]} children */
export const placed = ([x, y], attributes, ...children) =>
  svg("g", { transform: `translate(${x} ${y})`, ...attributes }, ...children);

/**
 * Shapes about the origin as a picture of their own. Without a name, it is only ornament.
 * @param {Classes} classes @param {Point} size @param {string | null} name @param {Child[]} children
 */
export const picture = (classes, [width, height], name, ...children) =>
  svg(
    "svg",
    {
      class: classes,
      viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
      ...(name ? { role: "img", "aria-label": name } : { "aria-hidden": true }),
    },
    name && svg("title", null, name),
    ...children,
  );

/** A player may be called `constructor`. @param {Record<string, any>} byName @param {string} name */
export const own = (byName, name) => (Object.hasOwn(byName, name) ? byName[name] : undefined);

/** @param {string} text @param {number} most */
export function clipped(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** One or two letters that tell a name from the others. @param {string[]} names @param {string} name */
export function monogram(names, name) {
  /** @param {string} text */
  const pair = (text) => initial(text) + ([...text][1] ?? "").trim();
  const unique = [initial, pair].find((short) =>
    names.every((other) => other === name || short(other) !== short(name)),
  );
  return unique?.(name) ?? `${initial(name)}${names.indexOf(name) + 1}`;
}

/** A player's mark on a piece. @param {Classes} classes @param {string[]} names @param {string} name */
export function mark(classes, names, name, y = 0) {
  const letters = monogram(names, name);
  return label([classes, "bd-mark", [...letters].length > 1 && "bd-pair"].flat(), letters, 0, y);
}

/** A name, on one line, with the mark that its pieces bear. @param {string[]} names @param {string} name */
export const nameTag = (names, name) =>
  span(
    ["player bd-name", seatClass(names.indexOf(name))],
    h("span", { class: "counter", "data-initial": monogram(names, name), "aria-hidden": true }),
    h("bdi", { title: name }, name),
  );

/** @param {any[]} outcomes @param {string[]} kinds */
export const ofKind = (outcomes, ...kinds) => outcomes.filter(({ kind }) => kinds.includes(kind));

/** @param {number} n */
export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);

/** The change that the last entry made to a figure. @param {number} change */
export const delta = (change) => change !== 0 && span("bd-delta", signed(change));

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

/** @template T @param {number} length @param {(index: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @param {number} place */
export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** @type {Point[][]} */
const PIPS = [
  [],
  [[0, 0]],
  [
    [-4, 4],
    [4, -4],
  ],
  [
    [-5, 5],
    [0, 0],
    [5, -5],
  ],
];

/** @param {number} face From 0 to 3. */
export const die = (face) =>
  picture(
    "bd-die",
    [24, 24],
    `A die showing ${face}`,
    slab("", 22, 22, 5),
    PIPS[face]?.map(([x, y]) => disc("", 2.2, x, y)),
  );

/**
 * A bowed arrow that stops short of both ends.
 * @param {Classes} classes @param {Point} from @param {Point} to @param {number} gap @param {number} bow
 */
export function arrow(classes, [x1, y1], [x2, y2], gap, bow) {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const end = Math.hypot(x2 - x1, y2 - y1) - gap;
  const curve = `M${gap} ${bow}Q${(gap + end) / 2} ${bow * 1.7} ${end} ${bow}`;
  const slope = Math.atan2(-bow * 0.7, (end - gap) / 2);
  const barbs = [-0.55, 0.55].map(
    (turn) => `${end - 9 * Math.cos(slope + turn)} ${bow - 9 * Math.sin(slope + turn)}`,
  );
  const d = `${curve}M${barbs[0]}L${end} ${bow}L${barbs[1]}`;
  return svg(
    "g",
    {
      class: ["bd-arrow", classes].flat(),
      transform: `translate(${x1} ${y1}) rotate(${(angle * 180) / Math.PI})`,
    },
    path("bd-casing", d),
    path("", d),
  );
}

/** The same scatter of stars every time. @param {number} many @param {Point} size */
export const stars = (many, [width, height]) =>
  times(many, (n) =>
    disc(
      "bd-star",
      0.4 + (n % 4) * 0.22,
      ((n * n * 0.137 + n * 0.618) % 1) * width,
      ((n * 0.7549) % 1) * height,
    ),
  );

/** A line of small print that breaks between its facts. @param {(string | false | null)[]} all */
export const facts = (all) =>
  h(
    "small",
    { class: "bd-facts" },
    all.filter(Boolean).map((fact, at) => [at > 0 && " · ", span("", fact)]),
  );
