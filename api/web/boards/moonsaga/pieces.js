/** Moons, trinkets and cards. */

import { svg } from "../../core/dom.js";
import { capital, listed } from "../../core/words.js";
import { clipped, disc, label, mark, path, picture, placed, slab } from "../drawing.js";

/** @typedef {{game: string, source: string, trinkets: string[], objective: string | null, ability: string | null}} Face */

export const GAMES = ["wayfarers", "scholars", "inventors"];

/** The moon waxes from game to game. */
const PHASES = [
  "M0-20a20 20 0 010 40a26 26 0 000-40z",
  "M0-20a20 20 0 010 40z",
  "M0-20a20 20 0 010 40a20 20 0 010-40z",
];
const GEMS = [
  "M0-12L12 0 0 12-12 0z",
  "M0-11l10 5.5v11L0 11l-10-5.5v-11z",
  "M-9.5-10h19v9q0 9-9.5 13q-9.5-4-9.5-13z",
];

/** @param {string} game */
const phase = (game) => [
  disc("ms-dark-side", 20),
  path("ms-lit-side", PHASES[GAMES.indexOf(game)]),
];

/** @param {string} game */
export const moon = (game) => picture("ms-moon", [44, 44], null, phase(game));

/** @param {string[]} types @param {string} type */
function gem(types, type) {
  const index = types.indexOf(type);
  return [path(`ms-gem ms-gem-${index}`, GEMS[index]), mark("ms-gem-letter", types, type)];
}

/** @param {string[]} types @param {string} type */
export const trinket = (types, type, held = true) =>
  picture(["ms-trinket", !held && "ms-wanting"], [26, 26], null, gem(types, type));

/** @param {string[]} types @param {string} type */
export const token = (types, type, fresh = false) =>
  picture(
    ["ms-token", fresh && "ms-new"],
    [40, 40],
    `Trinket Token ${type}`,
    disc("ms-coin", 18),
    gem(types, type),
  );

/** @param {string} kind @param {string} name @param {boolean} fresh @param {import("../../core/dom.js").Child[]} children */
const cardShape = (kind, name, fresh, ...children) =>
  picture(
    ["ms-card", kind, fresh && "ms-new"],
    [56, 76],
    name,
    slab("ms-stock", 54, 74, 6),
    ...children,
  );

/** @param {string[]} types @param {string} name @param {Face} face */
export const faceup = (types, name, face, fresh = false) =>
  cardShape(
    "ms-faceup",
    `${name}, a ${capital(face.game)} card with ${listed(face.trinkets)}`,
    fresh,
    path("ms-band", "M-27-15v-16a6 6 0 016-6h42a6 6 0 016 6v16z"),
    label(["ms-title", name.length > 4 && "ms-long"], clipped(name, 8), 0, -26),
    face.trinkets.map((type, at) =>
      placed([(at - (face.trinkets.length - 1) / 2) * 25, 4], null, gem(types, type)),
    ),
    svg("g", { transform: "translate(0 26) scale(.28)" }, phase(face.game)),
  );

export const facedown = (fresh = false) =>
  cardShape(
    "ms-facedown",
    "A facedown card",
    fresh,
    slab("ms-frame", 44, 64, 3),
    path("ms-lit-side", "M4-13a13.5 13.5 0 107 21a12 12 0 01-7-21z"),
  );

/** @param {string[]} types @param {string} type */
export const bonus = (types, type, fresh = false) =>
  cardShape(
    "ms-bonus",
    `Bonus Card ${type}`,
    fresh,
    slab("ms-frame", 46, 66, 3),
    label("ms-title ms-long", "BONUS", 0, -21),
    svg("g", { transform: "translate(0 7) scale(1.4)" }, gem(types, type)),
  );

export const unnamed = () => cardShape("ms-unnamed", "A card not yet named", false, label("", "?"));
