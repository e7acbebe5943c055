/** Entries, edits and changes as people read them. */

import { h } from "../core/dom.js";
import { count, moment } from "../core/words.js";
import { icon } from "../ui/icons.js";
import { badge, prose, ruleLink, tucked } from "../ui/parts.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Author, Change, Edit, Entry} from "./shapes.js" */

/** @param {Author} by @param {string} at @param {string} [did] */
export const byline = (by, at, did = "") =>
  h(
    "small",
    null,
    did && `${did} by `,
    h("strong", null, h("bdi", null, by?.name ?? "the host")),
    " · ",
    h("time", { datetime: at }, moment(at)),
  );

/** Someone's own words, with their line breaks. @param {string} text */
export const words = (text) => h("p", { class: "said", dir: "auto" }, text);

/** @param {Child[]} items @param {string} [kind] */
export const listOf = (items, kind = "list") =>
  h(
    "ul",
    { class: kind },
    items.map((item) => h("li", null, item)),
  );

/** @param {{number: number, line: string}} entry */
export const entryLine = ({ number, line }) =>
  h("span", { class: "ledger-line" }, h("span", null, number), h("code", null, line));

/** @param {Pick<Entry, "outcomes" | "findings">} entry @param {string} ruleset */
export function verdict({ outcomes, findings }, ruleset) {
  const lines = [
    ...outcomes.map(({ text, rule }) =>
      rule ? [text.replace(` (${rule})`, ""), " ", ruleLink(ruleset, rule)] : text,
    ),
    ...findings.map(({ message }) => [badge("Breaks a rule", "warn"), " ", prose(message)]),
  ];
  return lines.length > 0 && listOf(lines, "verdict");
}

/** @param {Edit} edit @returns {Child} */
export function editInWords({ kind, entry, line, rule }) {
  const place = entry === null ? "an entry that is gone" : `entry ${entry}`;
  const code = h("code", null, line);
  const [key, value] = (line ?? "").split(/:\s*(.*)/);
  return {
    REPLACE: [`Replace ${place} with `, code],
    VOID: `Void ${place}`,
    VOID_FROM: `Void ${place} and all that follows`,
    INSERT_AFTER: ["Insert ", code, entry === 0 ? " at the start" : ` after ${place}`],
    WAIVE: `Let ${place} stand against ${rule}`,
    SET_HEADER: value ? [`Set the ${key} to `, h("code", null, value)] : `Remove the ${key}`,
    STRIKE: "Strike the record from all statistics",
  }[kind];
}

/** @param {Change} change */
const aboutTheWinner = ({ text }) => text.startsWith("Winner:");

/** @param {Change} change */
function changeItem(change) {
  const winner = aboutTheWinner(change);
  const stands = change.kind === "STANDS";
  return h(
    "li",
    { class: [stands && "stands", winner && "winner"] },
    (winner || stands) && icon(winner ? "crown" : "clock"),
    h("span", null, prose(change.text)),
  );
}

/**
 * How things would stand, with the winner first, and the moments on the way folded.
 * @param {{changes: Change[], drift?: Change[]}} shown @param {string} nothing
 */
export function changeList({ changes, drift = [] }, nothing) {
  /** @param {Change[]} some */
  const list = (some) => h("ul", { class: "changes" }, some.map(changeItem));
  const moments = changes.filter(({ kind }) => kind === "MOMENT");
  const facts = changes.filter(({ kind }) => kind !== "MOMENT");
  facts.sort((a, b) => Number(aboutTheWinner(b)) - Number(aboutTheWinner(a)));
  return [
    !changes.length && h("p", { class: "muted" }, nothing),
    facts.length > 0 && list(facts),
    moments.length > 0 &&
      (facts.length
        ? tucked(`${count(moments.length, "key moment")} on the way`, list(moments))
        : list(moments)),
    drift.length > 0 && [
      h("p", { class: "eyebrow" }, "Only because the rules are newer"),
      list(drift),
    ],
  ];
}

/** Without the ways to mend it, which are buttons. @param {import("./shapes.js").Conflict} conflict */
export const conflictInWords = ({ finding }) =>
  h("p", null, prose(finding.message.replace(/^(.*) To mend it: .*$/s, "$1")));
