/** A record in a list. */

import { h } from "../core/dom.js";
import { session } from "../core/session.js";
import { day, listed } from "../core/words.js";
import { emblem, icon } from "../ui/icons.js";
import { badge } from "../ui/parts.js";

/** @import {Player} from "../core/types.js" */
/**
 * @typedef {{id: string, ruleset: string, game: string, title: string | null, date: string | null,
 *   status: string, revision: number, struck: boolean, players: Player[], winners: Player[],
 *   awaited: Player[]}} Summary
 */

export const SUMMARY = `id ruleset game title date status revision struck
  players { name } winners { name } awaited { id name }`;

/** @param {Player[]} players */
const named = (players) => listed(players.map(({ name }) => name));

/** @param {Summary} record */
export const awaitsMe = ({ awaited }) => awaited.some(({ id }) => id === session.player?.id);

/** @param {Summary} record */
function standing(record) {
  const { status, winners, awaited, players } = record;
  if (status === "ABANDONED") return badge("Abandoned");
  if (status === "FINISHED") {
    if (!winners.length) return h("span", { class: "muted" }, "No winner");
    const all = winners.length > 2 && winners.length === players.length;
    return [
      icon("crown"),
      h("span", { class: "unseen" }, "Won by"),
      " ",
      all ? "Everyone" : named(winners),
    ];
  }
  if (awaitsMe(record)) return badge("Your turn", "warn");
  return awaited.length === 1 ? `${named(awaited)}’s turn` : badge("Under way", "good");
}

/** @param {Summary} record */
function recordRow(record) {
  const { id, ruleset, game, title, date, status, revision, struck, players } = record;
  const replayed = status !== "PLAYING" && ruleset !== "result";
  const facts = [date && day(date), title && title !== game && game, named(players)];
  return h(
    "a",
    { class: "tile record-row", href: `#/records/${id}${replayed ? "/replay" : ""}` },
    emblem(ruleset),
    h(
      "span",
      null,
      h("strong", null, title ?? game),
      " ",
      struck ? badge("Struck", "bad") : revision > 1 && badge([icon("scales"), "Ruled"]),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    h("span", { class: "standing" }, standing(record)),
  );
}

/** @param {Summary[]} records */
export const recordList = (records) =>
  h(
    "ul",
    { class: "list record-list" },
    records.map((record) => h("li", null, recordRow(record))),
  );
