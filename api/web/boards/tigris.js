/** Tigris & Euphrates: the board, the pieces to play, and the points. */

import { h, svg } from "../core/dom.js";
import { tucked } from "../ui/parts.js";
import { disc, div, small, span } from "./drawing.js";
import { controls } from "./tigris/controls.js";
import { coordinates, HEIGHT, land, leadersOf, WIDTH } from "./tigris/land.js";
import * as piece from "./tigris/pieces.js";
import { duel, handOf, standings } from "./tigris/standings.js";

/** @import {View} from "../ui/board.js" */

export const verbs = [
  "leader",
  "withdraw",
  "tile",
  "catastrophe",
  "swap",
  "pass",
  "war",
  "commit",
  "monument",
  "treasure",
];

const MARGIN = 26;

/** @param {View} view */
function legend({ names }) {
  const { COLOURS, KINDS, loose } = piece;
  const items = [
    ...COLOURS.map((colour) =>
      span(
        "",
        loose(piece.tile(colour)),
        loose(piece.leader(colour, names, names[0])),
        `${KINDS[colour].tile}, ${KINDS[colour].leader}`,
      ),
    ),
    span("", loose(piece.treasure(), null, 30), "treasure"),
    span("", loose([disc("te-border-ring", 12), piece.treasure()], null, 30), "taken first"),
    span("", loose(piece.catastrophe()), "catastrophe"),
    span("", loose(piece.unification()), "unification"),
  ];
  return tucked(
    "Key to the board",
    div("te-legend", items),
    small(
      "A leader bears its owner's letter. A wall runs round each kingdom. The weakest colour, which is the score before treasures, is underlined.",
    ),
  );
}

/** @param {View} view */
export function draw(view) {
  const { state, me, moves } = view;
  const steps = moves?.steps.filter((step) => !step.side && verbs.includes(step.verb)) ?? [];
  const scene = land(view);
  const play = steps.length ? controls(view, steps, scene) : null;
  const leaders = leadersOf(view).map(
    ({ name, colour, at }) => `${name}'s ${piece.KINDS[colour].leader} on ${at}`,
  );
  const board = svg(
    "svg",
    {
      class: "te-board",
      viewBox: `${-MARGIN} ${-MARGIN} ${WIDTH + MARGIN + 6} ${HEIGHT + MARGIN + 6}`,
      role: play ? "group" : "img",
      "aria-label": `The board, with ${leaders.join(", ") || "no leaders"}`,
    },
    coordinates(),
    scene,
    play?.layer,
  );
  const hand = me && !play && state.active && state.players[me].hand;
  return div(
    "te stack",
    board,
    div("te-affairs", duel(view), play?.panel),
    hand &&
      h(
        "section",
        { class: "card te-hand", "aria-label": "Your hand" },
        span("eyebrow", "Your hand"),
        span("", handOf(hand)),
      ),
    standings(view),
    legend(view),
  );
}
