/** From what has been tapped so far to the line that it would enter. */

import { count } from "../../core/words.js";
import { COLOURS, KINDS } from "./pieces.js";

/** @import {Step} from "../../core/types.js" */
/**
 * @typedef {object} Draft
 * @property {string} [verb]
 * @property {string} [what] A colour, a monument or a number.
 * @property {string} [at]
 * @property {number[]} [tiles] The places in the hand of the tiles to swap.
 */

/** The values that a step allows for an argument. @param {Step | undefined} step @param {string} name @param {string} [colour] */
export function allowed(step, name, colour) {
  /** @param {Step["choices"][0]} choice @param {string} wanted */
  const values = (choice, wanted) =>
    choice.arguments.find((given) => given.name === wanted)?.values ?? [];
  const choices = step?.choices.filter(
    (choice) => !colour || values(choice, "colour").includes(colour),
  );
  return choices?.flatMap((choice) => values(choice, name)) ?? [];
}

/** @param {Step[]} steps @param {string | undefined} verb */
export const stepFor = (steps, verb) => steps.find((step) => step.verb === verb);

/** Where the chosen piece may go. @param {Step[]} steps @param {Draft} draft */
export function legalSpaces(steps, { verb, what }) {
  if (verb === "monument" && what === "none") return [];
  return allowed(
    stepFor(steps, verb),
    "at",
    verb === "tile" || verb === "leader" ? what : undefined,
  );
}

/** A question that the game has asked is already chosen, and so is its only space. @param {Step[]} steps @returns {Draft} */
export function opening(steps) {
  const asked = steps.find(({ verb }) => ["commit", "war", "monument", "treasure"].includes(verb));
  const spaces = allowed(asked, "at");
  return { verb: asked?.verb, at: spaces.length === 1 ? spaces[0] : undefined };
}

/** @param {Step} step @param {Draft} draft @returns {[words: string, ...rest: string[]] | null} */
function wording(step, { what, at, tiles = [] }) {
  const kind = KINDS[what ?? COLOURS[0]];
  switch (step.verb) {
    case "tile":
      return what && at ? [`Lay the ${kind.tile} on ${at}`, kind.tile, at] : null;
    case "leader":
      return what && at ? [`Put the ${kind.leader} on ${at}`, kind.leader, at] : null;
    case "withdraw":
      return [`Withdraw the ${kind.leader}`, kind.leader];
    case "catastrophe":
      return at ? [`Play a catastrophe on ${at}`, at] : null;
    case "treasure":
      return at ? [`Take the treasure on ${at}`, at] : null;
    case "war":
      return what ? [`Fight the war of ${kind.leader}s`, what] : null;
    case "commit":
      return what
        ? [`Commit ${what === "0" ? "no tiles" : count(Number(what), "tile")}`, what]
        : null;
    case "monument":
      if (what === "none") return ["Build no monument", what];
      return what && at ? [`Build ${what} on ${at}`, what, at] : null;
    case "swap":
      if (what) return [`Swap ${count(Number(what), "tile")}`, what];
      return tiles.length
        ? [
            `Swap ${count(tiles.length, "tile")}`,
            ...tiles.map((place) => allowed(step, "tiles")[place]),
          ]
        : null;
    default:
      return ["End the turn"];
  }
}

/** Null until the draft is whole. @param {Step[]} steps @param {Draft} draft */
export function plan(steps, draft) {
  const step = stepFor(steps, draft.verb);
  const worded = step && wording(step, draft);
  return worded ? { words: worded[0], line: [step.prefix, ...worded.slice(1)].join(" ") } : null;
}
