import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { may } from "../core/session.js";
import { day } from "../core/words.js";
import { table } from "../ui/parts.js";
import { later } from "../ui/states.js";
import { barChart, rangeChart } from "./bars.js";
import { firstFew, packed, panel } from "./layout.js";
import { decimal, MODES } from "./numbers.js";
import { playerStep } from "./scope.js";
import { titlesPanel } from "./titles.js";

/** @import {Scope} from "./scope.js" */

export const FIELDS = `games { name plays scores { mode lowestWins mean winningMean
  best { score date recordId player { name } } } }`;
export const RANGE = "mode lowestWins mean best { score } worst { score }";

/** @param {any} scores */
export const kindOf = ({ mode, lowestWins }) =>
  [mode !== "COMPETITIVE" && MODES[mode].toLowerCase(), lowestWins && "lowest wins"]
    .filter(Boolean)
    .join(", ");

/** @param {any} scores */
export function rangeOf({ mean, best, worst }) {
  const ends = [best[0].score, worst[0].score];
  return { mean, least: Math.min(...ends), most: Math.max(...ends) };
}

/** @param {Scope} scope @param {string} game */
const gameLink = (scope, game) =>
  h(
    "a",
    { class: "st-name", href: href("/statistics", { view: "games", ...scope.filter, game }) },
    game,
  );

/** @param {Scope} scope @param {any[]} games */
function records(scope, games) {
  const rows = games.flatMap(({ name, scores }) =>
    scores.map((/** @type {any} */ line) => {
      const {
        mode,
        lowestWins,
        best: [best],
      } = line;
      return [
        [gameLink(scope, name), " ", h("small", null, kindOf(line))],
        [
          h("a", { href: `#/records/${best.recordId}` }, h("b", null, decimal(best.score, 2))),
          " ",
          h("small", { title: best.date && day(best.date) }, h("bdi", null, best.player?.name)),
        ],
        scope.figure(
          decimal(line.mean),
          `Scores in ${name}`,
          ["games", { name }],
          ["scores", { mode, lowestWins }],
        ),
        decimal(line.winningMean),
      ];
    }),
  );
  return (
    rows.length > 0 &&
    panel(
      "Scores",
      scope.csv("scores"),
      "The record, the mean score, and the winners’ mean.",
      firstFew(rows, 12, (shown) => table("Scores", ["Game", "Record", "#Mean", "#To win"], shown)),
    )
  );
}

/** Each player's scores in the one game that is chosen. @param {Scope} scope @param {any} game */
async function ranges(scope, game) {
  const { players } = await scope.ask(
    `players { player { id name } games { scores { ${RANGE} } } }`,
  );
  return game.scores.map((/** @type {any} */ kind) => {
    const { mode, lowestWins } = kind;
    /** @type {Parameters<typeof rangeChart>[1]} */
    const rows = players.flatMap((/** @type {any} */ { player, games }) =>
      games[0].scores
        .filter((/** @type {any} */ line) => kindOf(line) === kindOf(kind))
        .map((/** @type {any} */ line) => ({
          label: scope.player(player),
          ...rangeOf(line),
          lead: (/** @type {any} */ text) =>
            scope.figure(
              text,
              `${player.name}’s scores`,
              playerStep(player.id),
              ["games", { game: game.name }],
              ["scores", { mode, lowestWins }],
            ),
        })),
    );
    rows.sort((a, b) => (b.mean - a.mean) * (lowestWins ? -1 : 1));
    return (
      rows.length > 0 &&
      panel(
        "Scores by player",
        null,
        [game.name, kindOf(kind)].filter(Boolean).join(": "),
        firstFew(rows, 10, (shown) => rangeChart("Scores by player", shown)),
      )
    );
  });
}

/** @param {Scope} scope @param {{games: any[]}} data @param {() => unknown} redraw */
export const draw = (scope, { games }, redraw) =>
  packed(
    panel(
      "Most played",
      scope.csv("games"),
      games.length > 1 && "Choose a game to see each player’s scores in it.",
      firstFew(games, 12, (shown) =>
        barChart(
          "Plays by game",
          shown.map(({ name, plays }) => ({
            label: gameLink(scope, name),
            value: plays,
            lead: (text) => scope.figure(text, `Plays of ${name}`, ["games", { name }]),
          })),
        ),
      ),
    ),
    games.length === 1 && later(() => ranges(scope, games[0])),
    may("ARBITER") && later(() => titlesPanel(redraw)),
    records(scope, games),
  );
