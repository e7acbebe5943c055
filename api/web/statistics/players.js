import { h } from "../core/dom.js";
import { count } from "../core/words.js";
import { table } from "../ui/parts.js";
import { rateChart, shareChart } from "./bars.js";
import { firstFew, packed, panel } from "./layout.js";
import { decimal, ordinal, percent, RATE, sum } from "./numbers.js";
import { playerStep } from "./scope.js";

/** @import {Scope} from "./scope.js" */

const RIVALS = 8;
const PLACES = 5;

export const FIELDS = `players { player { id name } plays wins winRate { value } hIndex meanPlace
    rating { value } currentStreak { won length } places { place plays } }
  rivals: players(first: ${RIVALS}) { player { id name } headToHead { opponent { id } ahead behind level } }
  seats { playerCount position winRate { ${RATE} } } starting { ${RATE} }`;

/** @param {{won: boolean, length: number}} streak */
export const streakText = ({ won, length }) =>
  won ? count(length, "win") : count(length, "loss", "losses");

/** @param {Scope} scope @param {any[]} players */
const standings = (scope, players) =>
  panel(
    "Players",
    scope.csv("players"),
    null,
    firstFew(players, 10, (shown) =>
      table(
        "Players",
        ["Player", "#Plays", "#Wins", "#Win rate", "#Rating", "#Streak", "#H-index"],
        shown.map((line) => {
          const { player, currentStreak, rating } = line;
          /** @param {string | number} text @param {string} what @param {string[]} steps */
          const figure = (text, what, ...steps) =>
            scope.figure(text, `${player.name}’s ${what}`, playerStep(player.id), ...steps);
          return [
            scope.player(player),
            figure(line.plays, "plays"),
            figure(line.wins, "wins", "won"),
            line.winRate.value === null
              ? "–"
              : figure(percent(line.winRate.value), "contests", "winRate"),
            rating ? figure(decimal(rating.value), "rated plays", "rating") : "–",
            currentStreak ? figure(streakText(currentStreak), "streak", "currentStreak") : "–",
            line.hIndex,
          ];
        }),
      ),
    ),
  );

/** @param {Scope} scope @param {any[]} rivals */
function headToHead(scope, rivals) {
  /** @param {any} line @param {any} other */
  function cell({ player, headToHead }, { player: { id, name } }) {
    const met = headToHead.find((/** @type {any} */ { opponent }) => opponent.id === id);
    if (!met) return h("td", { class: "st-unmet" }, h("span", { class: "unseen" }, "Never met"));
    const lead = (met.ahead - met.behind) / (met.ahead + met.behind + 4);
    return h(
      "td",
      {
        class: lead < 0 ? "st-behind" : "st-ahead",
        style: { "--lead": Math.min(1, Math.abs(lead) * 2) },
      },
      scope.figure(
        `${met.ahead}–${met.behind}`,
        `${player.name} against ${name}`,
        playerStep(player.id),
        ["headToHead", { opponent: { id } }],
      ),
    );
  }
  const about = `How often the row finished ahead of the column, and how often behind. For up to ${RIVALS} players, by wins.`;
  return (
    rivals.some((line) => line.headToHead.length) &&
    panel(
      "Head to head",
      scope.csv("head-to-head"),
      about,
      h(
        "div",
        { class: "scroller", role: "group", "aria-label": "Head to head", tabindex: 0 },
        h(
          "table",
          { class: "st-matrix" },
          h(
            "thead",
            null,
            h(
              "tr",
              null,
              h("td"),
              rivals.map(({ player }) =>
                h("th", { scope: "col", title: player.name }, h("bdi", null, player.name)),
              ),
            ),
          ),
          h(
            "tbody",
            null,
            rivals.map((line) =>
              h(
                "tr",
                null,
                h("th", { scope: "row" }, scope.player(line.player)),
                rivals.map((other) => cell(line, other)),
              ),
            ),
          ),
        ),
      ),
    )
  );
}

/** @param {Scope} scope @param {any[]} players */
function places(scope, players) {
  const lines = players.filter((line) => line.places.length);
  const last = Math.max(
    ...lines.flatMap((line) => line.places.map((/** @type {any} */ { place }) => place)),
  );
  const parts = Array.from({ length: Math.min(last, PLACES) }, (_, at) => ordinal(at + 1));
  if (last > PLACES) parts[PLACES - 1] += " or lower";
  /** @param {any} line */
  function row({ player, places, meanPlace }) {
    /** @param {number} part @returns {any[]} */
    const within = (part) =>
      places.filter((/** @type {any} */ { place }) => Math.min(place, PLACES) === part + 1);
    return {
      label: scope.player(player),
      counts: parts.map((_, part) => sum(within(part).map(({ plays }) => plays))),
      figure: h("small", null, meanPlace && `mean ${meanPlace.toFixed(1)}`),
      /** @param {number} part */
      open(part) {
        const [{ place }, ...lower] = within(part);
        // The player's own page has a line for each of the low places.
        if (lower.length) scope.player(player).click();
        else
          scope.show(`${player.name} in ${ordinal(place)} place`, playerStep(player.id), [
            "places",
            { place },
          ]);
      },
    };
  }
  return (
    lines.length > 0 &&
    panel(
      "Places",
      scope.csv("places"),
      "In contests where the place is known.",
      firstFew(lines, 8, (shown) => shareChart("Places", parts, shown.map(row))),
    )
  );
}

/** @param {Scope} scope @param {any[]} seats @param {import("./numbers.js").Rate} starting */
function seatEffect(scope, seats, starting) {
  /** @type {Parameters<typeof rateChart>[1]} */
  const rows = seats.map(({ playerCount, position, winRate }) => {
    const label = `${ordinal(position)} of ${playerCount}`;
    return {
      label,
      rate: winRate,
      lead: (text) =>
        scope.figure(text, `Going ${label}`, ["seats", { playerCount, position }], "winRate"),
    };
  });
  rows.unshift({
    label: "Starting",
    rate: starting,
    lead: (text) => scope.figure(text, "Plays with a known starter", "starting"),
  });
  return (
    starting.of > 0 &&
    panel(
      "Does the seat matter?",
      scope.csv("seats"),
      "The win rate of each position in the turn order.",
      firstFew(rows, 10, (shown) => rateChart("Win rate by seat", shown)),
    )
  );
}

/** @param {Scope} scope @param {any} data */
export const draw = (scope, { players, rivals, seats, starting }) => [
  standings(scope, players),
  packed(headToHead(scope, rivals), places(scope, players), seatEffect(scope, seats, starting)),
];
