/** The top of every screen about one record. */

import { found, gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { rulesetNamed, rulesets } from "../core/rulesets.js";
import { may } from "../core/session.js";
import { day, listed } from "../core/words.js";
import { emblem } from "./icons.js";
import { badge, tabs } from "./parts.js";

/** @import {Player, Ruleset} from "../core/types.js" */
/**
 * @typedef {{id: string, version: number, revision: number, ruleset: string, title: string | null,
 *   date: string | null, status: string, players: Player[], rules: Ruleset, game: string,
 *   struck: boolean}} RecordHead
 */

const HEAD = `id version revision ruleset title date status struck players { id name guest }
  sheet: state { ... on ResultState { name } }`;

/**
 * A record with its `RecordHead`, and further fields.
 * @param {string} id @param {string} [fields] @returns {Promise<any>}
 */
export async function loadRecord(id, fields = "") {
  const query = `query($id: ID!) { record(id: $id) { ${HEAD} ${fields} } }`;
  const [data] = await Promise.all([gql(query, { id }), rulesets()]);
  const record = found(data.record, "record");
  const rules = await rulesetNamed(record.ruleset);
  return { ...record, rules, game: record.sheet.name ?? rules.title };
}

/** @param {string} status */
export const statusBadge = (status) =>
  ({ PLAYING: badge("Under way", "good"), ABANDONED: badge("Abandoned") })[status];

/** @param {RecordHead} record @param {string} current The last word of the tab's address. */
export function recordHead(record, current) {
  const pages = [
    ["", record.status === "PLAYING" ? "Table" : "Result"],
    ["replay", "Replay"],
    ...(record.rules.campaign ? [["history", "History"]] : []),
    ["disputes", "Disputes"],
    ["audit", "Audit"],
    ...(may("PLAYER") ? [["share", "Share"]] : []),
  ];
  const facts = [
    record.title && record.title !== record.game && record.game,
    record.date && day(record.date),
    listed(record.players.map((player) => player.name)),
  ];
  return h(
    "div",
    { class: "record-head" },
    emblem(record.ruleset),
    h(
      "div",
      null,
      h("h1", null, record.title ?? record.game),
      h(
        "p",
        { class: "muted" },
        facts.filter(Boolean).join(" · "),
        " ",
        statusBadge(record.status),
        record.struck && badge("Struck", "bad"),
      ),
    ),
    tabs(
      "This record",
      pages.map(([page, label]) => [
        label,
        `#/records/${record.id}${page && "/"}${page}`,
        page === current,
      ]),
    ),
  );
}
