/** The land between the rivers, and all that stands on it. */

import { svg } from "../../core/dom.js";
import { arrow, disc, label, ofKind, path, placed, slab, times } from "../drawing.js";
import * as piece from "./pieces.js";
import { cellsWith, centre, COLUMNS, markAt, nameOf, outline, ROWS, SIDE } from "./spaces.js";

/** @import {View} from "../../ui/board.js" */

export const WIDTH = COLUMNS.length * SIDE;
export const HEIGHT = ROWS * SIDE;

const LINES = [
  ...times(COLUMNS.length - 1, (x) => `M${(x + 1) * SIDE} 0v${HEIGHT}`),
  ...times(ROWS - 1, (y) => `M0 ${(y + 1) * SIDE}h${WIDTH}`),
].join("");

/** @param {string[]} terrain */
function ground(terrain) {
  // Repeating the outer spaces lets the rivers run off the edge.
  const rows = [terrain[0], ...terrain, terrain[ROWS - 1]].map((row) => row[0] + row + row.at(-1));
  const river = outline(
    cellsWith(rows, "~").map(([x, y]) => [x - 1, y - 1]),
    16,
    1,
  );
  const ripples = cellsWith(terrain, "~").map(
    ([x, y]) => `M${x * SIDE + 10} ${y * SIDE + 16 + ((x + y) % 2) * 9}q5-5 10 0t10 0`,
  );
  return svg(
    "svg",
    { width: WIDTH, height: HEIGHT },
    svg("rect", { class: "te-sand", width: WIDTH, height: HEIGHT }),
    path("te-bank", river),
    path("te-river", river),
    path("te-ripples", ripples.join("")),
    path("te-lines", LINES),
  );
}

/** @param {View} view @returns {{name: string, colour: string, at: string}[]} */
export const leadersOf = ({ state, names }) =>
  names.flatMap((name) =>
    Object.entries(state.players[name].leaders).map(([colour, at]) => ({ name, colour, at })),
  );

/** What is on a space, in words. @param {View} view @param {string} at */
export function contents(view, at) {
  const mark = markAt(view.state.grid, at);
  const leader = mark === "@" && leadersOf(view).find((leader) => leader.at === at);
  if (leader) return `${leader.name}'s ${piece.KINDS[leader.colour].leader}`;
  const thing =
    { ".": "land", "~": "river", "#": "monument", X: "catastrophe" }[mark] ??
    piece.KINDS[piece.colourOf(mark)].tile;
  return view.state.treasures.includes(at) ? `${thing} with a treasure` : thing;
}

/** Rings round what came, crosses where something went. @param {View} view */
function lastChange({ state, outcomes }) {
  const monuments = ofKind(outcomes, "monument-built", "monument-scored").flatMap(
    (outcome) => outcome.monument ?? outcome.monuments,
  );
  const came = ofKind(
    outcomes,
    "tile-placed",
    "leader-placed",
    "catastrophe-played",
    "treasure-taken",
  );
  const went = [
    ...ofKind(outcomes, "leader-withdrawn", "leader-sent-home").map(({ at }) => at),
    ...ofKind(outcomes, "war-settled").flatMap(({ removed }) => removed ?? []),
  ];
  /** @param {number} size */
  const ring = (size) => [slab("te-last-edge", size, size, 8), slab("te-last", size, size, 8)];
  return [
    ...went
      .filter(Boolean)
      .map((at) =>
        placed(
          centre(at),
          { class: "te-gone" },
          slab("", 31, 31, 4),
          path("", "M-7-7L7 7M7-7L-7 7"),
        ),
      ),
    ...came.map(({ at }) => placed(centre(at), null, ring(43))),
    ...came
      .filter((move) => move.moved_from && move.moved_from !== move.at)
      .map((move) => arrow("te-trail", centre(move.moved_from), centre(move.at), 14, 6)),
    ...monuments.map((name) => placed(centre(state.monuments[name], 1), null, ring(82))),
  ];
}

/** Dims all but the two leaders and the tiles that back them. @param {View} view */
function battlefield({ state }) {
  const sides = ["attacker", "defender"].map((role) => {
    const { player } = state.conflict[role];
    /** @type {string[]} */
    const spaces = [
      state.players[player].leaders[state.conflict.colour],
      ...state.supporters[player],
    ];
    return { role, spaces: spaces.filter(Boolean) };
  });
  const lit = new Set(
    [...sides.flatMap(({ spaces }) => spaces), state.unification].filter(Boolean),
  );
  const holes = [...lit].map((at) => `M${centre(at, 0).join(" ")}h${SIDE}v${SIDE}h-${SIDE}z`);
  return [
    path("te-dusk", `M0 0h${WIDTH}v${HEIGHT}H0z${holes.join("")}`),
    ...sides.flatMap(({ role, spaces }) =>
      spaces.map((at) => placed(centre(at), null, slab(`te-side te-${role}`, 39, 39, 5))),
    ),
  ];
}

/** The whole position, in the board's own coordinates. @param {View} view */
export function land(view) {
  const { state, names } = view;
  const kingdoms = [...new Set(state.kingdoms.join("").replaceAll(".", ""))];
  /** @param {string} marks @param {(at: string) => Element} draw */
  const each = (marks, draw) =>
    cellsWith(state.grid, marks)
      .map(nameOf)
      .map((at) => placed(centre(at), null, draw(at)));
  const treasures = /** @type {string[]} */ (state.treasures).map((at) => {
    const [x, y] = centre(at);
    return placed(
      [x + 9, y - 9],
      null,
      markAt(state.terrain, at) === "B" && disc("te-border-ring", 12),
      piece.treasure(),
    );
  });
  return svg(
    "g",
    { "aria-hidden": true },
    ground(state.terrain),
    kingdoms.map((letter) => path("te-kingdom", outline(cellsWith(state.kingdoms, letter), 7, 0))),
    each("rbgk", (at) => piece.tile(piece.colourOf(markAt(state.grid, at)))),
    each("X", piece.catastrophe),
    Object.entries(state.monuments).map(([name, at]) =>
      placed(centre(at, 1), null, piece.monument(name)),
    ),
    leadersOf(view).map(({ name, colour, at }) =>
      placed(centre(at), null, piece.leader(colour, names, name)),
    ),
    treasures,
    state.unification && placed(centre(state.unification), null, piece.unification()),
    state.conflict ? battlefield(view) : lastChange(view),
  );
}

export const coordinates = () =>
  svg(
    "g",
    { "aria-hidden": true },
    COLUMNS.map((letter, x) => label("te-coordinate", letter, (x + 0.5) * SIDE, -12)),
    times(ROWS, (y) => label("te-coordinate", y + 1, -13, (y + 0.5) * SIDE)),
  );
