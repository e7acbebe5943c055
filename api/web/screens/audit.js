import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { follow } from "../core/live.js";
import { session } from "../core/session.js";
import { listed, moment } from "../core/words.js";
import {
  disputeAddress,
  disputeBadge,
  rulingInFull,
  strikeNotice,
  subject,
} from "../rulings/docket.js";
import { checkpointCards, verification } from "../rulings/proof.js";
import { DISPUTE, ENTRY, REMARK, RULING } from "../rulings/shapes.js";
import { byline, entryLine, listOf, verdict, words } from "../rulings/wording.js";
import { button } from "../ui/controls.js";
import { badge, card, notice, prose, ruleLink, table, tucked } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";
import { later } from "../ui/states.js";

/** @import {Child} from "../core/dom.js" */

const FIELDS = `openedAt state { winners { name } } deal { commitment sealed salt secrets }
  entries { number line enteredAt enteredBy { name } }
  audit {
    waived { entry rule message } houseRules { name rule text } dealHolds
    undos { entry { number line } at by { name } } rulings { ${RULING} }
    disputes { ${DISPUTE} comments { ${REMARK} } withdrawal { ${REMARK} } }
    drift { entry { ${ENTRY} } outcomes { text rule } findings { rule message } }
  }`;

/** @param {Child[]} parts */
const item = (...parts) => h("div", { class: "stack tight" }, ...parts);

/** Each part of the audit: its name, its items, and how to show one. @param {any} record @returns {[string, any[], (item: any) => Child][]} */
function sections(record) {
  const { audit, ruleset, id } = record;
  /** @param {any} remark @param {string} [did] */
  const said = ({ text, by, at }, did) =>
    h("div", { class: "remark" }, byline(by, at, did), text && words(text));
  /** @param {any} dispute */
  const disputed = (dispute) =>
    item(
      h(
        "p",
        { class: "row" },
        disputeBadge(dispute.status),
        h("a", { class: "no-print", href: href(disputeAddress(id, dispute.id)) }, "Evidence"),
      ),
      words(dispute.claim),
      subject(dispute),
      byline(dispute.by, dispute.at, "Raised"),
      dispute.comments.map((/** @type {any} */ comment) => said(comment)),
      dispute.withdrawal && said(dispute.withdrawal, "Withdrawn"),
    );
  /** @param {string} label @param {any} judged */
  const judgement = (label, judged) => [
    h("p", { class: "eyebrow" }, label),
    verdict(judged, ruleset) || h("small", null, "Nothing follows."),
  ];
  return [
    ["Disputes", audit.disputes, disputed],
    ["Rulings", audit.rulings, (ruling) => rulingInFull(record, ruling, { actions: false })],
    [
      "Waived rules",
      audit.waived,
      ({ entry, message }) =>
        item(entry && entryLine(record.entries[entry - 1]), h("p", null, prose(message))),
    ],
    [
      "House rules",
      audit.houseRules,
      ({ name, rule, text }) => [h("code", null, name), `: ${text} `, ruleLink(ruleset, rule)],
    ],
    [
      "Undos",
      audit.undos,
      ({ entry, by, at }) => item(entryLine(entry), byline(by, at, "Taken back")),
    ],
    [
      "Judged otherwise today",
      audit.drift,
      (drift) =>
        item(
          entryLine(drift.entry),
          judgement("As stored, and as it counts", drift.entry),
          judgement("By today’s rules", drift),
        ),
    ],
  ];
}

/** @param {[string, Child][]} facts @param {string} kind */
const definitions = (facts, kind) =>
  h(
    "dl",
    { class: kind },
    facts.map(([name, value]) =>
      h("div", null, h("dt", { class: "eyebrow" }, name), h("dd", null, value)),
    ),
  );

/** @param {any} deal @param {boolean | null} holds */
function dealCard({ commitment, sealed, salt, secrets }, holds) {
  /** @param {string} text */
  const code = (text) => h("code", { class: "secret" }, text);
  return card(
    "The deal",
    sealed
      ? h(
          "p",
          null,
          "The service shuffled this game and committed itself to the order. It is revealed and checked when the game ends.",
        )
      : notice(
          holds ? "good" : "bad",
          h(
            "p",
            null,
            `The revealed deal ${holds ? "matches" : "does not match"} the commitment made at the start.`,
          ),
        ),
    definitions([["Commitment", code(commitment)]], "stack"),
    !sealed &&
      definitions(
        [
          ["Salt", code(salt)],
          ["Dealt", code(secrets.join(" "))],
        ],
        "stack",
      ),
  );
}

/** Paper has no folds. @param {AbortSignal} signal */
function unfoldForPrint(signal) {
  const unfold = () => {
    const folded = document.querySelectorAll("main details:not([open])");
    const toggle = () => folded.forEach((fold) => fold.toggleAttribute("open"));
    toggle();
    addEventListener("afterprint", toggle, { once: true });
  };
  addEventListener("beforeprint", unfold, { signal });
}

/** @param {import("../core/router.js").Visit} visit */
export default async function auditScreen({ params, signal, redraw }) {
  const record = await loadRecord(params.id, FIELDS);
  follow(record, redraw, signal);
  unfoldForPrint(signal);
  const parts = sections(record);
  const filled = parts.filter(([, items]) => items.length);
  const winners = record.state.winners.map((/** @type {{name: string}} */ { name }) => name);
  const entries = record.entries.map((/** @type {any} */ entry) => [
    entry.number,
    h("code", null, entry.line),
    byline(entry.enteredBy, entry.enteredAt),
  ]);
  return h(
    "div",
    { class: "stack audit" },
    recordHead(record, "audit"),
    strikeNotice(record),
    card(
      null,
      h(
        "div",
        { class: "spread" },
        h("h2", null, "Audit"),
        button("Print", () => print(), { small: true }),
      ),
      session.sharedRecord
        ? h("small", null, "Members of the group can also verify this record’s hashes here.")
        : later(() =>
            verification(
              { record: record.id },
              "This record’s chain and its players’ names are as they were written.",
            ),
          ),
      definitions(
        parts.map(([name, items]) => [name, items.length]),
        "tallies",
      ),
      !filled.length && h("p", null, "Played by the book, and never changed."),
      definitions(
        [
          [winners.length > 1 ? "Winners" : "Winner", listed(winners) || "None"],
          ["Opened", moment(record.openedAt)],
          ["As of", `Revision ${record.revision}, event ${record.version}`],
          ["Record", h("code", { class: "secret" }, record.id)],
        ],
        "particulars",
      ),
    ),
    filled.length > 0 &&
      h(
        "div",
        { class: "columns" },
        filled.map(([name, items, show]) =>
          card([name, " ", badge(items.length)], listOf(items.map(show))),
        ),
      ),
    record.deal && dealCard(record.deal, record.audit.dealHolds),
    entries.length > 0 &&
      card(
        null,
        tucked(
          "Every entry, and who entered it",
          table("Entries", ["#No.", "Line", "Entered by"], entries),
        ),
      ),
    !session.sharedRecord && checkpointCards(),
  );
}
