/** Where the pieces of Tigris & Euphrates go. */

import { coordinates, HEIGHT, WIDTH } from "../boards/tigris/land.js";
import { cellsWith, centre, outline, SIDE } from "../boards/tigris/spaces.js";
import { gql } from "../core/api.js";
import { fill, h, svg } from "../core/dom.js";
import { capital, count, listed } from "../core/words.js";
import { segmented } from "../ui/controls.js";
import { table, tucked } from "../ui/parts.js";
import { later } from "../ui/states.js";

/** @import {Scope, Step} from "./scope.js" */
/** @typedef {{labels: [board: string, piece: string, space: string], amount: number}} Line */

const EDGE = 26;

/** The printed board of a record that was played on it. @param {Scope} scope @param {string} board @returns {Promise<string[]>} */
async function terrainOf(scope, board) {
  const { measures } = await scope.ask(
    `measures(keys: ["tigris-placements"]) { totals { labels recordIds(first: 1) } }`,
  );
  const [id] = measures[0].totals.find(
    (/** @type {Line} */ { labels }) => labels[0] === board,
  ).recordIds;
  const { record } = await gql("query($id: ID!) { record(id: $id) { state(at: 0) { json } } }", {
    id,
  });
  return record.state.json.terrain;
}

/** @param {Scope} scope @param {Line[]} lines Of one piece. @param {string[]} terrain @param {(line: Line) => Step[]} stepsTo */
function picture(scope, lines, terrain, stepsTo) {
  const ranked = lines.toSorted((a, b) => b.amount - a.amount);
  const {
    amount: most,
    labels: [, piece],
  } = ranked[0];
  /** @param {Line} line */
  const title = (line) => `A ${piece} on ${line.labels[2]}`;
  const spots = lines.map((line) => {
    const [x, y] = centre(line.labels[2]);
    const heat = line.amount / most;
    return svg(
      "g",
      {
        class: "st-spot",
        style: { "--heat": heat },
        onclick: () => scope.show(title(line), ...stepsTo(line)),
      },
      svg("title", null, `${title(line)}: ${count(line.amount, "time")}`),
      svg("circle", { cx: x, cy: y, r: 11 + 7.5 * heat }),
      svg("text", { x, y }, line.amount),
    );
  });
  const favourites = listed(
    ranked.slice(0, 3).map(({ labels, amount }) => `${labels[2]} (${amount})`),
  );
  return [
    svg(
      "svg",
      {
        class: "st-heat",
        viewBox: `${-EDGE} ${-EDGE} ${WIDTH + EDGE} ${HEIGHT + EDGE}`,
        role: "img",
        "aria-label": `The board. A ${piece} went most often on ${favourites}.`,
      },
      svg("rect", { class: "st-land", width: WIDTH, height: HEIGHT, rx: 6 }),
      svg("path", { class: "st-river", d: outline(cellsWith(terrain, "~"), 14, 1) }),
      cellsWith(terrain, "TB").map(([x, y]) =>
        svg("rect", {
          class: "st-temple",
          x: x * SIDE + 4,
          y: y * SIDE + 4,
          width: SIDE - 8,
          height: SIDE - 8,
          rx: 4,
        }),
      ),
      coordinates(),
      spots,
    ),
    tucked(
      "As a table",
      table(
        "Placements",
        ["Space", "#Times"],
        ranked.map((line) => [
          line.labels[2],
          scope.figure(line.amount, title(line), ...stepsTo(line)),
        ]),
      ),
    ),
  ];
}

/** @param {Scope} scope @param {Line[]} lines @param {(line: Line) => Step[]} stepsTo */
export async function heatMap(scope, lines, stepsTo) {
  const boards = [...new Set(lines.map(({ labels }) => labels[0]))];
  return boards.map((board) =>
    later(async () => {
      const terrain = await terrainOf(scope, board);
      const onBoard = lines.filter(({ labels }) => labels[0] === board);
      const pieces = [...new Set(onBoard.map(({ labels }) => labels[1]))];
      const holder = h("div", { class: "stack tight" });
      /** @param {string} piece */
      const show = (piece) =>
        fill(
          holder,
          picture(
            scope,
            onBoard.filter(({ labels }) => labels[1] === piece),
            terrain,
            stepsTo,
          ),
        );
      show(pieces[0]);
      return [
        boards.length > 1 && h("h3", null, `${capital(board)} board`),
        segmented(
          "Piece",
          pieces.map((piece) => [piece, `${capital(piece)}s`]),
          pieces[0],
          show,
        ),
        holder,
      ];
    }),
  );
}
