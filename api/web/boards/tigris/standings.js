/** Points, supplies, and the strengths in a conflict. */

import { h } from "../../core/dom.js";
import { capital, count } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { badge, card } from "../../ui/parts.js";
import { delta, div, facts, nameTag, ofKind, small, span, sum, times } from "../drawing.js";
import * as piece from "./pieces.js";

/** @import {View} from "../../ui/board.js" */
/** @typedef {{player: string, base: number, committed: number | null}} Side */
/** @typedef {{kind: string, colour: string, attacker: Side, defender: Side, winner?: string}} Conflict */

const { COLOURS, KINDS, loose } = piece;

/** @param {string} hand */
export const handOf = (hand) =>
  [...hand].map(piece.colourOf).map((colour) => loose(piece.tile(colour), KINDS[colour].tile, 36));

/** What the last entry earned a seat. @param {any[]} outcomes @param {number} seat @param {string} colour */
function earned(outcomes, seat, colour) {
  const gains = outcomes.map((outcome) => {
    if ((outcome.winner ?? outcome.seat) !== seat) return 0;
    if (outcome.kind === "treasure-taken") return Number(colour === "treasure");
    return (outcome.kind === "revolt-settled" ? "red" : outcome.colour) === colour
      ? (outcome.points ?? 0)
      : 0;
  });
  return sum(gains);
}

/** @param {View} view @param {string} name @param {number} seat */
function dynasty({ state, names, outcomes }, name, seat) {
  const { points, leaders, hand, tiles, catastrophes, score, place } = state.players[name];
  const weakest = Math.min(...COLOURS.map((colour) => points[colour]));
  const home = COLOURS.filter((colour) => !leaders[colour]);
  const figures = [...COLOURS, "treasure"].map((colour) =>
    h(
      "td",
      null,
      span(
        ["te-points", colour !== "treasure" && points[colour] === weakest && "te-weakest"],
        points[colour],
        delta(earned(outcomes, seat, colour)),
      ),
    ),
  );
  const supply = div(
    "te-supply",
    hand ? span("", handOf(hand)) : small(count(tiles, "tile")),
    span(
      "",
      home.map((colour) =>
        loose(piece.leader(colour, names, name), `${capital(KINDS[colour].leader)} at home`),
      ),
    ),
    span(
      "",
      times(catastrophes, () => loose(piece.catastrophe(), "Unused catastrophe")),
    ),
  );
  return h(
    "tbody",
    { class: state.active === name && "te-active" },
    h(
      "tr",
      null,
      h("th", { scope: "row" }, div("te-who", nameTag(names, name), place === 1 && icon("crown"))),
      figures,
      h("td", { class: "bd-figure" }, score),
    ),
    h("tr", null, h("td", { colspan: 7 }, supply)),
  );
}

/** @param {View} view */
export function standings(view) {
  const { state, names } = view;
  const heads = [
    ...COLOURS.map((colour) => loose(piece.tile(colour), `${capital(colour)} points`, 36)),
    loose(piece.treasure(), "Treasures", 22),
    "Score",
  ];
  const supplies = [
    state.active && `${state.active}'s turn, ${count(state.actions, "action")} left`,
    `${count(state.bag, "tile")} in the bag`,
    `${count(state.treasures.length, "treasure")} on the board`,
  ];
  return card(
    null,
    h(
      "table",
      { class: "te-standings", "aria-label": "Points" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td"),
          heads.map((head) => h("th", null, head)),
        ),
      ),
      names.map((name, seat) => dynasty(view, name, seat)),
    ),
    facts(supplies),
  );
}

/** The conflict that the last entry settled. @param {View} view @returns {Conflict | undefined} */
function settled({ outcomes, names }) {
  const [end] = ofKind(outcomes, "war-settled", "revolt-settled");
  if (!end) return undefined;
  const sides = ["winner", "loser"].map((side) => ({
    player: names[end[side]],
    base: end[`${side}_base`],
    committed: end[`${side}_committed`],
  }));
  const [attacker, defender] = end.attacker === end.winner ? sides : sides.toReversed();
  return {
    kind: end.kind.split("-")[0],
    colour: end.colour,
    attacker,
    defender,
    winner: names[end.winner],
  };
}

/** @param {string[]} names @param {Conflict} conflict @param {"attacker" | "defender"} role */
function side(names, conflict, role) {
  const { player, base, committed } = conflict[role];
  return h(
    "div",
    { class: ["te-army", `te-${role}`], role: "group", "aria-label": capital(role) },
    div("spread", span("eyebrow", role), conflict.winner === player && badge("Wins", "good")),
    div(
      "spread",
      div("te-who", loose(piece.leader(conflict.colour, names, player)), h("bdi", null, player)),
      span("bd-figure", base + (committed ?? 0)),
    ),
    small(`${base} on board + ${committed ?? "?"}`),
  );
}

/** @param {View} view */
export function duel(view) {
  /** @type {Conflict | undefined} */
  const conflict = view.state.conflict ?? settled(view);
  if (!conflict) return null;
  const waiting = /** @type {string[]} */ (view.state.wars).map(
    (colour) => `${KINDS[colour].leader}s`,
  );
  return h(
    "section",
    { class: "card stack tight", "aria-label": "Conflict" },
    div(
      "spread",
      h("h2", null, `${capital(conflict.kind)} of ${KINDS[conflict.colour].leader}s`),
      small("Defender wins ties"),
    ),
    div(
      "te-armies",
      side(view.names, conflict, "attacker"),
      side(view.names, conflict, "defender"),
    ),
    waiting.length > 0 && small(`Still at war: ${waiting.join(", ")}.`),
  );
}
