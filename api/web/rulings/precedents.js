/** Earlier rulings of the group. */

import { href } from "../core/address.js";
import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { rulesets } from "../core/rulesets.js";
import { day } from "../core/words.js";
import { linkButton } from "../ui/controls.js";
import { card } from "../ui/parts.js";
import { later } from "../ui/states.js";
import { decisionBadges, disputeAddress } from "./docket.js";
import { byline, listOf, words } from "./wording.js";

/** @import {Ruleset} from "../core/types.js" */

export const RECORD_NAME = "record { id title date ruleset state { ... on ResultState { name } } }";
export const PRECEDENT = `id at by { name } reason decision revision restored ownGame fromSource
  overturnedBy { at } rules { id } dispute { id claim } ${RECORD_NAME}`;
const SHOWN = 4;

/** A record's name among all of the group's. @param {any} record @param {Ruleset[]} games */
export function nameAmong({ title, date, ruleset, state }, games) {
  const name = title ?? state.name ?? games.find((game) => game.name === ruleset)?.title;
  return date ? `${name}, ${day(date)}` : name;
}

/** @param {any} ruling @param {Ruleset[]} games */
export function precedent(ruling, games) {
  const { record, dispute } = ruling;
  const address = dispute
    ? disputeAddress(record.id, dispute.id)
    : `/records/${record.id}/disputes`;
  return h(
    "div",
    { class: "stack tight" },
    h("a", { href: href(address) }, nameAmong(record, games)),
    dispute && h("small", { class: "clipped" }, `Claim: ${dispute.claim}`),
    words(ruling.reason),
    decisionBadges(ruling),
    h(
      "small",
      { class: "notation" },
      ruling.rules
        .slice(0, 3)
        .map((/** @type {any} */ rule) => rule.id)
        .join(" "),
    ),
    byline(ruling.by, ruling.at, "Ruled"),
  );
}

/**
 * The rulings on the same topics as these rules, or failing that on the same game.
 * @param {string} ruleset @param {string[]} rules @param {string} [except] A dispute's id.
 */
export function precedentsCard(ruleset, rules, except) {
  const topics = [...new Set(rules.map((id) => id.replace(/-\d+$/, "")))].slice(0, 6);
  const page = `first: ${SHOWN + 1}, records: { ruleset: $ruleset }) { items { ...precedent } }`;
  const query = `query($ruleset: String) {
      ${topics.map((topic, n) => `topic${n}: precedents(rule: ${JSON.stringify(topic)}, ${page}`).join(" ")}
      game: precedents(${page}
    } fragment precedent on Ruling { ${PRECEDENT} }`;

  async function load() {
    const [{ game, ...byTopic }, games] = await Promise.all([gql(query, { ruleset }), rulesets()]);
    /** @param {any[]} pages */
    const others = (pages) =>
      [...new Map(pages.flatMap(({ items }) => items).map((item) => [item.id, item])).values()]
        .filter((ruling) => !except || ruling.dispute?.id !== except)
        .slice(0, SHOWN);
    const near = others(Object.values(byTopic));
    const shown = near.length ? near : others([game]);
    if (!shown.length)
      return h("p", { class: "muted" }, "This group has no other ruling on this game.");
    return [
      h(
        "small",
        null,
        near.length ? "On the same rules:" : "None on the same rules. The latest on this game:",
      ),
      listOf(shown.map((ruling) => precedent(ruling, games))),
    ];
  }
  const element = card(
    "Precedents",
    later(load),
    linkButton("Search all rulings", "#/precedents", { small: true }),
  );
  element.classList.add("precedents");
  return element;
}
