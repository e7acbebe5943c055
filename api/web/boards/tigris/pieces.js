/** The pieces, each about the origin. A colour always comes with its shape. */

import { svg } from "../../core/dom.js";
import { disc, mark, path, picture, slab } from "../drawing.js";

/** @import {Child} from "../../core/dom.js" */

/** @type {Record<string, {letter: string, tile: string, leader: string, shape: string}>} */
export const KINDS = {
  red: { letter: "r", tile: "temple", leader: "priest", shape: "M0-19L18-3v20h-36v-20z" },
  blue: {
    letter: "b",
    tile: "farm",
    leader: "farmer",
    shape: "M0-18a18 18 0 010 36a18 18 0 010-36z",
  },
  green: { letter: "g", tile: "market", leader: "trader", shape: "M0-21L21 0 0 21-21 0z" },
  black: {
    letter: "k",
    tile: "settlement",
    leader: "king",
    shape: "M-18-17l9 7 9-9 9 9 9-7-2 34h-32z",
  },
};
export const COLOURS = Object.keys(KINDS);

/** @param {string} letter */
export const colourOf = (letter) => COLOURS.find((colour) => KINDS[colour].letter === letter) ?? "";

/** @param {string} colour */
export const tile = (colour) =>
  svg(
    "g",
    { class: `te-${colour}` },
    slab("te-tile", 33, 33, 4),
    path("te-emblem", KINDS[colour].shape),
  );

/** @param {string} colour @param {string[]} names @param {string} name */
export const leader = (colour, names, name) =>
  svg(
    "g",
    { class: `te-${colour}` },
    path("te-leader-edge", KINDS[colour].shape),
    path("te-leader", KINDS[colour].shape),
    mark("te-owner", names, name, colour === "red" || colour === "black" ? 3 : 0),
  );

export const treasure = () =>
  svg(
    "g",
    null,
    disc("te-treasure", 8.5),
    path("te-glint", "M0-5.5L1.6-1.6 5.5 0 1.6 1.6 0 5.5-1.6 1.6-5.5 0-1.6-1.6z"),
  );

export const catastrophe = () =>
  svg("g", null, slab("te-ruin", 35, 35, 3), path("te-bolt", "M5-14L-9 3h7l-3 11L9-3H2z"));

export const unification = () =>
  svg("g", null, disc("te-marker", 17), path("te-swords", "M-9-9L9 9M9-9L-9 9M2 8l6-6M-2 8l-6-6"));

/** A ziggurat from above, on its four facedown tiles. @param {string} name Such as `red-blue`. */
export function monument(name) {
  const [first, second] = name.split("-");
  /** @param {string} colour @param {string} half @param {number} at */
  const face = (colour, half, at) =>
    svg(
      "g",
      { class: `te-${colour}` },
      path("te-tile", half),
      svg("g", { transform: `translate(${at} ${at})` }, path("te-emblem", KINDS[colour].shape)),
    );
  return svg(
    "g",
    { class: "te-monument" },
    slab("te-back", 74, 74, 5),
    face(first, "M-31-31h62L-31 31z", -16),
    face(second, "M31 31h-62L31-31z", 16),
    slab("te-terrace", 62, 62, 1),
    path("te-summit", "M-31 31L31-31"),
    slab("te-summit", 13, 13, 1),
  );
}

/** A piece away from the board. @param {Child} piece @param {string | null} [name] */
export const loose = (piece, name = null, size = 44) =>
  picture("te-loose", [size, size], name, piece);
