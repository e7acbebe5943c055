import { h } from "../core/dom.js";
import { count, day } from "../core/words.js";
import { table, tucked } from "../ui/parts.js";
import { barChart, rateChart } from "./bars.js";
import { firstFew, headlines, packed, panel } from "./layout.js";
import { decimal, MODES, percent, RATE } from "./numbers.js";
import { progressChart } from "./progress.js";
import { playerStep } from "./scope.js";
import { TIMELINE, timelinePanel } from "./timeline.js";

/** @import {Scope} from "./scope.js" */

export const HISTORY = "history(last: 2000) { date game recordId value }";
export const RATING_ABOUT = "Skill less its uncertainty, from competitive plays. A newcomer has 0.";
const LINES = 6;

export const FIELDS = `gameCount hIndex firstPlayed lastPlayed ${TIMELINE}
  modes { mode plays } beaten { ${RATE} } campaigns { plays }
  players { player { id name } winRate { ${RATE} } }
  ratings { player { id name } rank value plays }
  leaders: ratings(first: ${LINES}) { player { name } ${HISTORY} }`;

/** The regulars are shown first, by the low end of their interval, so that one lucky win does not top the chart. @param {Scope} scope @param {any[]} players */
function winRates(scope, players) {
  const lines = players
    .filter(({ winRate }) => winRate.of)
    .sort((a, b) => b.winRate.of - a.winRate.of);
  const about =
    "Of competitive and team plays. An interval that clears the mark of chance is hard to put down to luck.";
  return (
    lines.length > 0 &&
    panel(
      "Win rate",
      scope.csv("players"),
      about,
      firstFew(lines, 8, (shown) =>
        rateChart(
          "Win rate",
          shown
            .toSorted((a, b) => b.winRate.low - a.winRate.low)
            .map(({ player, winRate }) => ({
              label: scope.player(player),
              rate: winRate,
              lead: (text) =>
                scope.figure(text, `${player.name}’s contests`, playerStep(player.id), "winRate"),
            })),
        ),
      ),
    )
  );
}

/** @param {Scope} scope @param {any[]} all @param {any[]} leaders */
const ratings = (scope, all, leaders) =>
  all.length > 0 &&
  panel(
    "Ratings",
    scope.csv("rating-history"),
    [RATING_ABOUT, all.length > LINES && ` The top ${LINES} are drawn.`],
    progressChart(
      "Ratings over time",
      leaders.map(({ player, history }) => ({ name: player.name, steps: history })),
    ),
    tucked(
      "As a table",
      table(
        "Ratings",
        ["Rank", "Player", "#Rating", "#Rated plays"],
        all.map(({ player, rank, value, plays }) => [
          rank,
          scope.player(player),
          decimal(value),
          scope.figure(plays, `${player.name}’s rated plays`, playerStep(player.id), "rating"),
        ]),
      ),
      scope.csv("ratings"),
    ),
  );

/** @param {Scope} scope @param {any} data */
function modes(scope, { modes, beaten }) {
  return (
    (modes.length > 1 || beaten.of > 0) &&
    panel(
      "Ways of playing",
      scope.csv("plays"),
      null,
      barChart(
        "Plays by mode",
        modes.map((/** @type {any} */ { mode, plays }) => ({
          label: MODES[mode],
          value: plays,
          lead: (/** @type {any} */ text) =>
            scope.figure(text, `${MODES[mode]} plays`, ["modes", { mode }]),
        })),
      ),
      beaten.of > 0 &&
        h(
          "p",
          null,
          "The table beat the game in ",
          scope.figure(
            `${beaten.hits} of ${count(beaten.of, "co-op or solo play")}`,
            "Co-op and solo plays",
            "beaten",
          ),
          `: ${percent(beaten.value)}, with an interval of ${percent(beaten.low)} to ${percent(beaten.high)}.`,
        ),
    )
  );
}

/** @param {Scope} scope @param {any} data */
export const draw = (scope, data) => [
  headlines([
    [
      "Plays",
      scope.figure(decimal(data.plays), "All plays"),
      data.firstPlayed && `since ${day(data.firstPlayed)}`,
    ],
    ["Games", decimal(data.gameCount), `H-index ${data.hIndex}`],
    [
      "Players",
      decimal(data.players.length),
      data.lastPlayed && `last met ${day(data.lastPlayed)}`,
    ],
    data.campaigns.plays > 0 && [
      "Campaigns",
      scope.figure(data.campaigns.plays, "Finished campaigns", "campaigns"),
      "finished",
    ],
  ]),
  packed(
    winRates(scope, data.players),
    timelinePanel(scope, data),
    ratings(scope, data.ratings, data.leaders),
    modes(scope, data),
  ),
];
