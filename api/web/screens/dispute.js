import { href } from "../core/address.js";
import { found, gql, newKey } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { follow } from "../core/live.js";
import { may, session } from "../core/session.js";
import { count } from "../core/words.js";
import { REFUSED, write } from "../core/writing.js";
import { RULE } from "../rulings/deciding.js";
import { canBeOverturned, disputeBadge, rulingInFull, subject } from "../rulings/docket.js";
import { EVIDENCE, evidenceCards, ruleInFull } from "../rulings/evidence.js";
import { precedentsCard } from "../rulings/precedents.js";
import { CHANGES, CONFLICT, DISPUTE, EDIT, REMARK, RULING } from "../rulings/shapes.js";
import {
  byline,
  changeList,
  conflictInWords,
  editInWords,
  listOf,
  words,
} from "../rulings/wording.js";
import { ask, freeText } from "../ui/asking.js";
import { button, form, linkButton } from "../ui/controls.js";
import { card, notice } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";

const MOVING = `id status comments { ${REMARK} } edits { ${EDIT} }
  preview { ${CHANGES} details { ${CONFLICT} } }`;
const FIELDS = `deal { sealed } disputes { ${DISPUTE} ${MOVING} rule { id text } withdrawal { ${REMARK} }
  evidence { ${EVIDENCE} } ruling { ${RULING} } against { ${RULING} } }`;
const COMMENT = `mutation($record: ID!, $dispute: ID!, $text: String!, $key: String) {
  comment(record: $record, dispute: $dispute, text: $text, key: $key) { ${REFUSED} } }`;
const WITHDRAW = `mutation($record: ID!, $dispute: ID!, $reason: String, $key: String) {
  withdraw(record: $record, dispute: $dispute, reason: $reason, key: $key) { ${REFUSED} } }`;

/** @param {any} record @param {string} wanted @returns {any} */
const disputeIn = (record, wanted) =>
  found(
    record.disputes.find((/** @type {any} */ { id }) => id === wanted),
    "dispute",
  );

/** @param {any} record @param {any} dispute @param {() => Promise<void>} redraw */
function actions(record, dispute, redraw) {
  /** @param {string} verb @param {string} effect @param {string} mutation @param {boolean} required */
  const closing = (verb, effect, mutation, required) =>
    button(verb, () => {
      const reason = freeText(required ? "Reason" : "Reason, if you like", `reason.${dispute.id}`, {
        required,
      });
      const ids = { record: record.id, dispute: dispute.id, key: newKey() };
      ask(verb, [h("p", null, effect), reason.element], verb, async () => {
        await write(mutation, { ...ids, reason: reason.text() });
        reason.sent();
        await redraw();
      });
    });
  /** @param {string} label @param {number} [restore] */
  const trying = (label, restore) =>
    !session.sharedRecord &&
    !record.deal?.sealed &&
    linkButton(label, href(`/records/${record.id}/what-if`, { dispute: dispute.id, restore }), {
      kind: restore ? undefined : "primary",
      icon: restore ? "undo" : "scales",
    });
  const { against } = dispute;
  return h(
    "div",
    { class: "row" },
    trying(may("ARBITER") ? "Try edits and rule" : "Try edits"),
    may("ARBITER") &&
      against &&
      canBeOverturned(against) &&
      trying("Overturn the ruling", against.revision - 1),
    may("ARBITER") &&
      closing("Let it stand", "This rules that the record stays as it is.", RULE, true),
    (may("ARBITER") || (may("PLAYER") && dispute.by?.id === session.member)) &&
      closing(
        "Withdraw",
        "The dispute ends with no ruling, and stays in the audit.",
        WITHDRAW,
        false,
      ),
  );
}

/** @param {any} dispute */
function proposalCard({ edits, preview }) {
  const conflicts = preview?.details ?? [];
  return (
    edits.length > 0 &&
    card(
      "Proposed correction",
      listOf(edits.map(editInWords), "verdict"),
      preview && [
        h(
          "p",
          { class: "eyebrow" },
          conflicts.length ? "With the likeliest mends, it would change" : "It would change",
        ),
        ...changeList(preview, "Nothing else."),
      ],
      conflicts.length > 0 &&
        notice(
          "warn",
          h("strong", null, `${count(conflicts.length, "conflict")} to mend first`),
          conflicts.slice(0, 2).map(conflictInWords),
        ),
    )
  );
}

/** @param {{number: number, line: string}} then @param {{number: number, line: string} | null} now */
function whereNow(then, now) {
  if (!now) return h("small", null, "That entry is no longer in the record.");
  const same = now.number === then.number && now.line === then.line;
  return !same && h("small", null, `Entry ${now.number} now reads `, h("code", null, now.line));
}

/** @param {any[]} comments */
const thread = (comments) =>
  comments.length
    ? listOf(comments.map(({ text, by, at }) => [byline(by, at), words(text)]))
    : h("p", { class: "muted" }, "No comments.");

/** @param {{record: string, dispute: string}} ids @param {() => Promise<void>} sent */
function composer(ids, sent) {
  const comment = freeText("Your comment", `comment.${ids.dispute}`);
  let key = newKey();
  async function send() {
    await write(COMMENT, { ...ids, text: comment.text(), key });
    key = newKey();
    comment.sent();
    await sent();
  }
  return form(send, comment.element, button("Comment", "submit"));
}

/** @param {import("../core/router.js").Visit} visit */
export default async function disputeScreen({ params, signal, redraw }) {
  const record = await loadRecord(params.id, FIELDS);
  const dispute = disputeIn(record, `${record.id}/${params.dispute}`);
  const { evidence, against, ruling, withdrawal, rule } = dispute;
  const open = dispute.status === "OPEN";
  const comments = h("div", { "aria-live": "polite" }, thread(dispute.comments));
  const proposal = h("div", { class: "stack" }, proposalCard(dispute));

  // In place, so that whoever is typing keeps their keyboard.
  async function update() {
    const query = `query($id: ID!) { record(id: $id) { revision disputes { ${MOVING} } } }`;
    const now = (await gql(query, { id: record.id })).record;
    const fresh = disputeIn(now, dispute.id);
    if (signal.aborted) return;
    if (fresh.status !== dispute.status || now.revision !== record.revision) return redraw();
    fill(comments, thread(fresh.comments));
    fill(proposal, proposalCard(fresh));
  }
  // If the ledger cannot be reached, the page stays as it is until the next event.
  follow(record, () => update().catch(() => {}), signal);

  const concerned = [rule, ...(evidence?.rules ?? []), ...(against?.rules ?? [])].filter(Boolean);
  const matter = [
    card(
      ["Dispute ", disputeBadge(dispute.status)],
      h(
        "div",
        { class: "stack tight claim" },
        words(dispute.claim),
        subject(dispute),
        evidence && whereNow(evidence.entry, dispute.entry),
        rule && h("small", null, "It cites ", ruleInFull(record.ruleset, rule)),
        byline(dispute.by, dispute.at, "Raised"),
      ),
      withdrawal &&
        notice(
          "plain",
          withdrawal.text && words(withdrawal.text),
          byline(withdrawal.by, withdrawal.at, "Withdrawn"),
        ),
      open && actions(record, dispute, redraw),
    ),
    ruling && card("Ruling", rulingInFull(record, ruling, { claim: false })),
    proposal,
    card(
      "Discussion",
      comments,
      open && may("PLAYER") && composer({ record: record.id, dispute: dispute.id }, update),
    ),
  ];
  const grounds = [
    against && card("The disputed ruling", rulingInFull(record, against, { actions: false })),
    ...(evidence ? await evidenceCards(record, evidence) : []),
  ];
  const precedents =
    !session.sharedRecord &&
    precedentsCard(
      record.ruleset,
      concerned.map(({ id }) => id),
      dispute.id,
    );
  return [
    recordHead(record, "disputes"),
    h(
      "div",
      { class: "columns dispute" },
      h("div", { class: "stack" }, matter, evidence && precedents),
      h("div", { class: "stack" }, grounds, !evidence && precedents),
    ),
  ];
}
