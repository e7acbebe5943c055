/** Disputes and rulings, as they are listed. */

import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { may } from "../core/session.js";
import { linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { badge, notice, ruleLink } from "../ui/parts.js";
import { byline, changeList, editInWords, entryLine, listOf, words } from "./wording.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Record, Ruling} from "./shapes.js" */

/** A dispute's id begins with its record's and a slash. @param {string} record @param {string} dispute */
export const disputeAddress = (record, dispute) =>
  `/records/${record}/disputes/${dispute.split("/").at(-1)}`;

/** @param {string} status */
export const disputeBadge = (status) =>
  ({
    OPEN: badge([icon("flag"), "Open"], "warn"),
    RULED: badge([icon("scales"), "Ruled"], "good"),
    WITHDRAWN: badge("Withdrawn"),
  })[status];

/** What a dispute is about, as it stood then. @param {{evidence: {entry: {number: number, line: string}} | null, against: unknown}} dispute */
export const subject = ({ evidence, against }) =>
  evidence ? entryLine(evidence.entry) : against ? h("small", null, "Against a ruling") : null;

/** @param {string} record @param {any} dispute @param {Child} [where] */
export const disputeTile = (record, dispute, where) =>
  h(
    "a",
    { class: "card stack tight dispute-tile", href: href(disputeAddress(record, dispute.id)) },
    h("span", { class: "row" }, disputeBadge(dispute.status), where),
    h("strong", { dir: "auto" }, dispute.claim),
    subject(dispute),
    byline(dispute.by, dispute.at, "Raised"),
  );

/** @param {Ruling} ruling */
export function decisionBadges({
  decision,
  revision,
  restored,
  overturnedBy,
  ownGame,
  fromSource,
}) {
  const said = {
    STANDS: "It stands",
    CORRECTED: `Corrected: revision ${revision}`,
    STRUCK: "Struck out",
    RESTORED: restored === revision - 1 ? "Strike lifted" : `Revision ${restored} restored`,
  }[decision];
  return h(
    "p",
    { class: "row" },
    badge([icon("scales"), said], overturnedBy ? "plain" : "good"),
    overturnedBy && badge("Overturned", "bad"),
    ownGame && badge("Ruled on their own game", "warn"),
    fromSource && badge("Changed at its source"),
  );
}

/** @param {Ruling} ruling */
export const canBeOverturned = (ruling) => ruling.decision !== "STANDS" && !ruling.overturnedBy;

/** @param {Record} record @param {Ruling} ruling */
function rulingActions({ id }, ruling) {
  const { revision } = ruling;
  /** @param {string} label @param {string} page @param {import("../core/address.js").Query} query */
  const link = (label, page, query) =>
    linkButton(label, href(`/records/${id}/${page}`, query), { small: true });
  return h(
    "div",
    { class: "row no-print" },
    ruling.decision !== "STANDS" &&
      link("Compare", "compare", { before: revision - 1, after: revision }),
    may("PLAYER") &&
      !ruling.overturnedBy &&
      link("Dispute this ruling", "challenge", { ruling: ruling.id }),
    may("ARBITER") &&
      canBeOverturned(ruling) &&
      link("Overturn", "what-if", { restore: revision - 1 }),
  );
}

/**
 * A ruling in full.
 * @param {Record} record @param {Ruling} ruling
 * @param {{claim?: boolean, actions?: boolean}} [parts] Whether to show these.
 */
export function rulingInFull(record, ruling, { claim = true, actions = true } = {}) {
  const { dispute, edits, rules } = ruling;
  const answered = claim && dispute && href(disputeAddress(record.id, dispute.id));
  return h(
    "div",
    { class: "stack tight ruling" },
    decisionBadges(ruling),
    words(ruling.reason),
    byline(ruling.by, ruling.at, "Ruled"),
    answered &&
      h("small", { class: "clipped" }, "In answer to ", h("a", { href: answered }, dispute.claim)),
    rules.length > 0 &&
      h(
        "p",
        { class: "row" },
        rules.map(({ id }) => ruleLink(record.ruleset, id)),
      ),
    edits.length > 0 && [
      h("p", { class: "eyebrow" }, "Edits"),
      listOf(edits.map(editInWords), "verdict"),
    ],
    ruling.decision !== "STANDS" && [
      h("p", { class: "eyebrow" }, "What changed"),
      ...changeList(ruling, "Nothing else."),
    ],
    actions && rulingActions(record, ruling),
  );
}

/** @param {Record} record */
export const strikeNotice = ({ id, struck, revision }) =>
  struck &&
  notice(
    "warn",
    h("p", null, "A ruling struck this record out: it counts in no statistics."),
    may("ARBITER") &&
      linkButton("Lift the strike", href(`/records/${id}/what-if`, { restore: revision }), {
        small: true,
      }),
  );
