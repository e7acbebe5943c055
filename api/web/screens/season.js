import { go, href } from "../core/address.js";
import { found, gql, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { may } from "../core/session.js";
import { count } from "../core/words.js";
import { packed, panel, statisticsTabs } from "../statistics/layout.js";
import { decimal, ordinal } from "../statistics/numbers.js";
import { progressChart } from "../statistics/progress.js";
import { listedFigure, scopeOf } from "../statistics/scope.js";
import { askRecords, askTerms, extentOf, TERMS } from "../statistics/season-forms.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmed, toast } from "../ui/overlays.js";
import { pageHead, table } from "../ui/parts.js";
import { empty } from "../ui/states.js";

const LINES = 6;
const QUERY = `query($id: ID!) { season(id: $id) { ${TERMS} added removed statistics { plays }
  table { rank player { id name } points plays firsts
    results(last: 100000) { recordId date game points counted } } } }`;
const DELETE = `mutation($id: ID!) { answer: deleteSeason(season: $id) { ${REFUSAL} } }`;

/** @param {any} season */
const schemeOf = ({ points, attendance, best }) =>
  [
    points.length &&
      `Points: ${points.map((/** @type {number} */ n, /** @type {number} */ at) => `${n} for ${ordinal(at + 1)}`).join(", ")}.`,
    attendance && `${count(attendance, "point")} for playing.`,
    best && `Each player’s best ${count(best, "result")} count.`,
  ]
    .filter(Boolean)
    .join(" ");

/** @param {any} line */
function running({ player, results }) {
  let value = 0;
  const steps = results.map((/** @type {any} */ result) => ({
    ...result,
    value: (value += result.counted ? result.points : 0),
  }));
  return { name: player.name, steps };
}

/** @param {any} season */
function league(season) {
  const scope = scopeOf({ season: season.id });
  const rows = season.table.map(
    (/** @type {any} */ { rank, player, points, plays, firsts, results }) => {
      /** @param {any[]} some */
      const ids = (some) => [...new Set(some.map(({ recordId }) => recordId).reverse())];
      const counted = results.filter((/** @type {any} */ result) => result.counted);
      return [
        rank,
        scope.player(player),
        listedFigure(plays, `${player.name}’s plays`, ids(results)),
        firsts,
        listedFigure(
          h("b", null, decimal(points, 2)),
          `${player.name}’s results that count`,
          ids(counted),
        ),
      ];
    },
  );
  return packed(
    panel(
      "League table",
      scope.csv("league"),
      schemeOf(season),
      table("League table", ["Rank", "Player", "#Plays", "#Won", "#Points"], rows),
    ),
    panel(
      "The race",
      null,
      `The points that count today, as they came in${rows.length > LINES ? `, for the top ${LINES}` : ""}.`,
      progressChart("Points over time", season.table.slice(0, LINES).map(running)),
    ),
  );
}

/** @param {any} season */
async function remove({ id, name }) {
  if (
    !(await confirmed(
      `Delete ${name}?`,
      "Its table goes. Its records stay as they are.",
      "Delete the season",
    ))
  )
    return;
  const { answer } = await gql(DELETE, { id });
  if (answer.message) toast(answer.message, 8);
  else go("/seasons", {}, { replace: true });
}

/** @param {import("../core/router.js").Visit} visit */
export default async function season({ params, redraw }) {
  const shown = found((await gql(QUERY, { id: params.id })).season, "season");
  const { id, name, added, removed, statistics } = shown;
  const facts = [
    extentOf(shown),
    count(statistics.plays, "play"),
    added.length && `${added.length} added`,
    removed.length && `${removed.length} left out`,
  ];
  return [
    pageHead(
      name,
      facts.filter(Boolean).join(" · "),
      linkButton("Its statistics", href("/statistics", { season: id }), {
        small: true,
        icon: "chart",
      }),
      may("ARBITER") && [
        button("Edit", () => askTerms(shown, redraw), { small: true, icon: "pencil" }),
        button("Choose records", () => askRecords(id, redraw), { small: true }),
        button("Delete", () => remove(shown), { small: true, kind: "danger" }),
      ],
    ),
    statisticsTabs("seasons"),
    shown.table.length
      ? league(shown)
      : empty("No plays yet", `The table fills as games of this season finish. ${schemeOf(shown)}`),
  ];
}
