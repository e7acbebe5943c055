import { href } from "../core/address.js";
import { found, gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { count, day } from "../core/words.js";
import { barChart, rateChart } from "../statistics/bars.js";
import { filtered } from "../statistics/filters.js";
import { kindOf, RANGE, rangeOf } from "../statistics/games.js";
import { firstFew, headlines, packed, panel } from "../statistics/layout.js";
import { decimal, ordinal, percent, RATE } from "../statistics/numbers.js";
import { HISTORY, RATING_ABOUT } from "../statistics/overview.js";
import { streakText } from "../statistics/players.js";
import { progressChart } from "../statistics/progress.js";
import { playerStep, scopeOf } from "../statistics/scope.js";
import { TIMELINE, timelinePanel } from "../statistics/timeline.js";
import { linkButton } from "../ui/controls.js";
import { pageHead, table } from "../ui/parts.js";
import { empty } from "../ui/states.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Scope, Step} from "../statistics/scope.js" */
/** @typedef {(title: string, ...steps: Step[]) => (text: Child) => Child} Lead */

const FIELDS = `plays wins hIndex winRate { ${RATE} } campaigns { hits of } starting { ${RATE} }
  currentStreak { won length } longestStreak { won length until }
  rating { rank value ${HISTORY} } places { place plays }
  games { game plays wins winRate { ${RATE} } scores { ${RANGE} } }
  headToHead { opponent { id name } rate { ${RATE} } }`;

/** @param {any} data @param {Lead} lead */
function summary(
  { plays, wins, hIndex, winRate, rating, campaigns, starting, currentStreak, longestStreak },
  lead,
) {
  return headlines([
    ["Plays", lead("Plays")(decimal(plays)), `H-index ${hIndex}`],
    [
      "Wins",
      lead("Wins", "won")(decimal(wins)),
      campaigns.of > 0 &&
        lead(
          "Campaigns",
          "campaigns",
        )(`and ${campaigns.hits} of ${count(campaigns.of, "campaign")}`),
    ],
    winRate.of > 0 && [
      "Win rate",
      lead("Contests", "winRate")(percent(winRate.value)),
      `${percent(winRate.low)} to ${percent(winRate.high)}; chance ${percent(winRate.chance)}`,
    ],
    starting.of > 0 && [
      "When starting",
      lead("Plays started", "starting")(percent(starting.value)),
      `${starting.hits} of ${starting.of}; chance ${percent(starting.chance)}`,
    ],
    rating && [
      "Rating",
      lead("Rated plays", "rating")(decimal(rating.value)),
      `${ordinal(rating.rank)} in the group`,
    ],
    currentStreak && [
      "Streak",
      lead("The present streak", "currentStreak")(streakText(currentStreak)),
      longestStreak &&
        lead(
          "The longest streak",
          "longestStreak",
        )([
          `best: ${streakText(longestStreak)}`,
          longestStreak.until && `, ${day(longestStreak.until)}`,
        ]),
    ],
  ]);
}

/** @param {string} title @param {Child} csv @param {string} about @param {Parameters<typeof rateChart>[1]} rows */
function rates(title, csv, about, rows) {
  const known = rows.filter(({ rate }) => rate.of);
  return (
    known.length > 0 &&
    panel(
      title,
      csv,
      about,
      firstFew(known, 8, (shown) => rateChart(title, shown)),
    )
  );
}

/** @param {any[]} games @param {Lead} lead */
function scores(games, lead) {
  const rows = games.flatMap(({ game, scores }) =>
    scores.map((/** @type {any} */ line) => {
      const { mode, lowestWins, best } = line;
      const { least, most, mean } = rangeOf(line);
      return [
        [game, " ", h("small", null, kindOf(line))],
        decimal(best[0].score, 2),
        lead(
          `Scores in ${game}`,
          ["games", { game }],
          ["scores", { mode, lowestWins }],
        )(decimal(mean)),
        decimal(lowestWins ? most : least, 2),
      ];
    }),
  );
  return (
    rows.length > 0 &&
    panel(
      "Scores",
      null,
      null,
      firstFew(rows, 8, (shown) => table("Scores", ["Game", "#Best", "#Mean", "#Worst"], shown)),
    )
  );
}

/** @param {Scope} others @param {{id: string, name: string}} who */
async function figures(others, { id, name }) {
  const scope = scopeOf({ ...others.filter, player: id });
  const data = await scope.ask(`${TIMELINE} ${playerStep(id)} { ${FIELDS} }`);
  if (!data.player) return empty("No plays here", `${name} has no finished play that fits.`);
  /** @type {Lead} */
  const lead =
    (title, ...steps) =>
    (text) =>
      scope.figure(text, title, playerStep(id), ...steps);
  /** @type {{rating: any, games: any[], headToHead: any[], places: any[]}} */
  const { rating, games, headToHead, places } = data.player;
  return [
    summary(data.player, lead),
    packed(
      rating &&
        panel(
          "Rating",
          scope.csv("rating-history"),
          RATING_ABOUT,
          progressChart("Rating over time", [{ name, steps: rating.history }]),
        ),
      rates(
        "Win rate by game",
        null,
        "The most played first.",
        games.map(({ game, winRate }) => ({
          label: h(
            "a",
            { class: "st-name", href: href(`/players/${id}`, { ...others.filter, game }) },
            game,
          ),
          rate: winRate,
          lead: lead(`Contests of ${game}`, ["games", { game }], "winRate"),
        })),
      ),
      rates(
        "Head to head",
        scope.csv("head-to-head"),
        "Finished ahead, of the contests that were not level.",
        headToHead.map(({ opponent, rate }) => ({
          label: scope.player(opponent),
          rate,
          lead: lead(
            `Against ${opponent.name}`,
            ["headToHead", { opponent: { id: opponent.id } }],
            "rate",
          ),
        })),
      ),
      timelinePanel(scope, data),
      places.length > 0 &&
        panel(
          "Places",
          scope.csv("places"),
          null,
          barChart(
            "Places",
            places.map(({ place, plays }) => ({
              label: ordinal(place),
              value: plays,
              lead: lead(`In ${ordinal(place)} place`, ["places", { place }]),
            })),
          ),
        ),
      scores(games, lead),
    ),
  ];
}

/** @param {import("../core/router.js").Visit} visit */
export default async function player({ params }) {
  const { players, merges } = await gql("{ players { id name } merges { id into { id name } } }");
  /** @param {any} item */
  const named = ({ id }) => id === params.id;
  const who = found(players.find(named) ?? merges.find(named)?.into ?? null, "player");
  return [
    pageHead(
      who.name,
      null,
      linkButton("Records", href("/records", { player: who.id }), { small: true, icon: "book" }),
      linkButton("Moves", href("/statistics", { view: "moves", player: who.id }), {
        small: true,
        icon: "chart",
      }),
    ),
    await filtered((scope) => figures(scope, who), { byPlayer: false }),
  ];
}
