import { capital } from "../core/words.js";
import { icon } from "./icons.js";
import { badge, card, playerTag, table } from "./parts.js";

/** @param {unknown} value */
const printable = (value) => typeof value === "number" || typeof value === "string";

/**
 * The players' plain figures: a result's sheet, and the board of a game that has none of its own.
 * @param {Record<string, Record<string, any>>} players @param {string[]} winners @param {string[]} names
 */
export function scoreSheet(players, winners, names) {
  const rows = names.map((name) => ({ name, row: players[name] ?? {} }));
  rows.sort((a, b) => (a.row.place ?? names.length) - (b.row.place ?? names.length));
  const filled = rows.flatMap(({ row }) => Object.keys(row).filter((key) => printable(row[key])));
  const columns = [...new Set(filled)];
  return card(
    null,
    table(
      "Score sheet",
      ["Player", ...columns.map((key) => `#${capital(key)}`)],
      rows.map(({ name, row }) => [
        [
          playerTag(name, names.indexOf(name)),
          " ",
          winners.includes(name) && badge([icon("crown"), "Winner"], "warn"),
        ],
        ...columns.map((key) => row[key]),
      ]),
    ),
  );
}
