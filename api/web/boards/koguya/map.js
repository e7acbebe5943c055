/** The nodes, the tunnels, and who stands where. North is up. */

import { svg, tappable } from "../../core/dom.js";
import { listed } from "../../core/words.js";
import { seatClass } from "../../ui/parts.js";
import {
  arrow,
  clipped,
  disc,
  label,
  mark,
  ofKind,
  path,
  placed,
  signed,
  slab,
  times,
} from "../drawing.js";

/** @import {View} from "../../ui/board.js" */
/** @import {Point} from "../drawing.js" */

const PITCH = 112;
const NODE = 92;
const LETTERS_A_LINE = 12;

/** @type {Record<string, string>} */
const TUNNELS = {
  square: "M-5-5h10v10H-5z",
  circle: "M0-5.5a5.5 5.5 0 010 11a5.5 5.5 0 010-11z",
  triangle: "M0-6l6.5 11h-13z",
};

/** @param {string} at @returns {Point} */
function centre(at) {
  const [x, y] = at.split(",").map(Number);
  return [x * PITCH, -y * PITCH];
}

/** @param {any} state @param {string} at @returns {string} */
export const placeName = (state, at) => state.nodes[at]?.name ?? `the hidden place ${at}`;

/** @param {string} name */
function twoLines(name) {
  const [first, ...rest] = name.split(" ");
  let top = first;
  while (rest.length && `${top} ${rest[0]}`.length <= LETTERS_A_LINE) top += ` ${rest.shift()}`;
  return [top, rest.join(" ")].filter(Boolean).map((line) => clipped(line, LETTERS_A_LINE));
}

/** Where on its node a tunnel opens. @param {number} index @returns {Point} */
const mouth = (index) => [35 - index * 17, -35];

/** An entry effect in a few signs. @param {any} entry */
const shorthand = ({ to, leap, optional, distress, text }) =>
  [
    optional && "may",
    to && `→ ${to}`,
    leap && `leap ${leap}`,
    distress && signed(distress),
    text && "…",
  ]
    .filter(Boolean)
    .join(" ");

/** @param {{name: string, tunnels: string[], entry: any}} node */
function face({ name, tunnels, entry }) {
  const lines = twoLines(name);
  return [
    ...lines.map((line, at) => label("kg-name", line, 0, -13 + (at - (lines.length - 1) / 2) * 13)),
    ...tunnels.map((symbol, at) =>
      placed(
        mouth(at),
        { class: `kg-${symbol}` },
        disc("kg-mouth", 9),
        path("kg-symbol", TUNNELS[symbol]),
      ),
    ),
    entry && label("kg-entry", shorthand(entry), 0, 9),
  ];
}

const luna = () => [
  path("kg-aerial", "M0-8v-6"),
  slab("kg-luna", 21, 18, 6),
  disc("kg-eye", 2.4, -4.5),
  disc("kg-eye", 2.4, 4.5),
];

/** @param {View} view @param {string} at */
function pieces({ state, names }, at) {
  const here = names.filter((name) => state.players[name].at === at);
  const drawn = here.map((name) =>
    svg(
      "g",
      { class: seatClass(names.indexOf(name)) },
      name === state.active && disc("kg-active", 13.5),
      disc("kg-pawn", 10.5),
      mark("kg-initial", names, name),
    ),
  );
  if (state.luna === at) drawn.push(svg("g", null, luna()));
  const step = Math.min(25, 66 / Math.max(1, drawn.length - 1));
  const [x, y] = centre(at);
  return drawn.map((piece, index) =>
    placed([x + (index - (drawn.length - 1) / 2) * step, y + 30], null, piece),
  );
}

/** @param {any} state */
const tunnels = (state) =>
  Object.keys(TUNNELS).flatMap((symbol) => {
    const ends = Object.keys(state.nodes)
      .filter((at) => state.nodes[at].tunnels.includes(symbol))
      .map((at) => {
        const [[x, y], [dx, dy]] = [centre(at), mouth(state.nodes[at].tunnels.indexOf(symbol))];
        return [x + dx, y + dy];
      });
    return ends.slice(1).map(([x, y], at) => {
      const [fromX, fromY] = ends[at];
      const [dx, dy] = [x - fromX, y - fromY];
      const bow = 44 / Math.hypot(dx, dy);
      return path(
        `kg-tunnel kg-${symbol}`,
        `M${fromX} ${fromY}q${dx / 2 + dy * bow} ${dy / 2 - dx * bow} ${dx} ${dy}`,
      );
    });
  });

/** @param {{between: string[], blocks: boolean, distress: number}} edge */
function border({ between, blocks, distress }) {
  const [[x1, y1], [x2, y2]] = between.map(centre);
  return placed(
    [(x1 + x2) / 2, (y1 + y2) / 2],
    null,
    svg("path", {
      class: "kg-edge",
      transform: x1 === x2 ? null : "rotate(90)",
      d: blocks ? "M-38 0h76" : `M-36 3${"l6-6 6 6".repeat(6)}`,
    }),
    (blocks || distress !== 0) && [
      slab("kg-toll", 24, 15, 7),
      label("kg-toll-text", blocks ? "×" : signed(distress)),
    ],
  );
}

/** Whether the last entry belongs to a pull. @param {View} view */
export const pulling = ({ state, outcomes }) =>
  state.pull && (!state.pull.over || ofKind(outcomes, "pull-ended").length > 0);

/** Every explorer's way through a pull, or else the last entry's moves. @param {View} view */
function trails(view) {
  const { state, names, outcomes } = view;
  /** @type {{seat: number, origin: string, to: string}[]} */
  const hops = pulling(view)
    ? state.pull.rolls.flatMap((/** @type {{player: string, path: string[]}} */ { player, path }) =>
        path.slice(1).map((to, at) => ({ seat: names.indexOf(player), origin: path[at], to })),
      )
    : ofKind(outcomes, "explorer-moved", "explorer-placed");
  return hops
    .filter(({ origin, to }) => origin !== to)
    .map(({ seat, origin, to }) =>
      arrow(seatClass(seat), centre(origin), centre(to), 41, 8 + seat * 6),
    );
}

/**
 * @param {View} view @param {string[]} open Where a piece can go now.
 * @param {string | null} chosen @param {(at: string) => void} choose
 */
export function map(view, open, chosen, choose) {
  const { state, names, outcomes } = view;
  /** @type {string[]} */
  const places = [...Object.keys(state.nodes), ...state.hidden];
  const fresh = ofKind(
    outcomes,
    "node-revealed",
    "positions-hidden",
    "piece-started",
    "luna-moved",
    "explorer-moved",
    "explorer-placed",
  ).flatMap((outcome) => outcome.to ?? outcome.at);
  const tiles = places.map((at) => {
    const node = state.nodes[at];
    const who = [
      ...names.filter((name) => state.players[name].at === at),
      ...(state.luna === at ? ["LUNA"] : []),
    ];
    return placed(
      centre(at),
      null,
      open.includes(at) && slab("kg-open", NODE + 10, NODE + 10, 19),
      slab([node ? "kg-node" : "kg-hidden", fresh.includes(at) && "kg-fresh"], NODE, NODE, 15),
      svg(
        "g",
        { "aria-hidden": true },
        label("kg-position", at, -38, -35),
        node ? face(node) : label("kg-unknown", "?"),
      ),
      svg(
        "g",
        {
          class: "kg-place",
          "aria-pressed": at === chosen,
          "aria-description": listed(who) || null,
          ...tappable(`${at}: ${node?.name ?? "hidden"}`, () => choose(at)),
        },
        slab("", NODE, NODE, 15),
      ),
    );
  });
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const all = places.map((at) => centre(at)[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const length = Math.max(most - least + PITCH, (3 - axis) * PITCH);
    return [(least + most - length) / 2, length];
  });
  return svg(
    "svg",
    {
      class: "kg-map",
      viewBox: `${left} ${top} ${width} ${height}`,
      style: { "--columns": width / PITCH },
      role: "group",
      "aria-label": "The map",
    },
    tiles,
    svg(
      "g",
      { class: "kg-over", "aria-hidden": true },
      tunnels(state),
      state.edges.map(border),
      trails(view),
      places.map((at) => pieces(view, at)),
    ),
  );
}

/** Ornament, which climbs one side of the planet. @param {string} side */
export const vine = (side) =>
  svg(
    "svg",
    {
      class: `kg-vine kg-${side}`,
      viewBox: "0 0 110 560",
      preserveAspectRatio: "xMidYMin slice",
      "aria-hidden": true,
    },
    times(5, (turn) =>
      placed(
        [45, turn * 140 - 40],
        null,
        path("kg-stem", "M0 0q36 35 0 70t0 70M17 40q30 2 28 22t-17 8q0-9 8-6"),
        path(
          "kg-leaf",
          "M14 20q4-26 34-24q-6 26-34 24zM-9 80q-26 0-30-24q26 0 30 24zM-15 116q22-20 40-4q-18 18-40 4z",
        ),
      ),
    ),
  );
