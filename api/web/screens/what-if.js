import { go, href } from "../core/address.js";
import { found, newKey } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { may } from "../core/session.js";
import { count } from "../core/words.js";
import { RULE, citation, sendTrial } from "../rulings/deciding.js";
import { disputeAddress, rulingInFull } from "../rulings/docket.js";
import { applicable } from "../rulings/edits.js";
import { DISPUTE, EDIT, RULING } from "../rulings/shapes.js";
import { EDITABLE, Trial } from "../rulings/trial.js";
import { byline, listOf, words } from "../rulings/wording.js";
import { SEALED, newsOf, workbench } from "../rulings/workbench.js";
import { freeText } from "../ui/asking.js";
import { button, form, linkButton } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { card, notice, refusalNotice } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";
import { empty } from "../ui/states.js";

/** @import {Ruling} from "../rulings/shapes.js" */

/** @param {Trial} trial @param {any} dispute */
function rulingCard(trial, dispute) {
  const { id, rules } = trial.record;
  const reason = freeText("Reason", `reason.${dispute?.id ?? id}`);
  const cited = citation(rules, dispute?.rule?.id);
  const refusal = h("div", { class: "stack" });
  const action = h("div", { class: "row" });
  const key = newKey();

  async function rule() {
    const { restore } = trial;
    const ruling = {
      reason: reason.text(),
      rule: cited.rule(),
      dispute: dispute?.id,
      restore,
      key,
    };
    const answer = await sendTrial(trial, RULE, ruling);
    fill(refusal, answer?.findings && refusalNotice(answer));
    if (answer?.__typename !== "Ruling") return;
    reason.sent();
    toast("The ruling is on the record.");
    go(dispute ? disputeAddress(id, dispute.id) : `/records/${id}/disputes`, {}, { replace: true });
  }

  trial.watch(() => {
    const conflicts = trial.preview?.details.length;
    const effect = conflicts
      ? `First mend ${count(conflicts, "conflict")}.`
      : `This makes revision ${trial.record.revision + 1}. Revision ${trial.record.revision} stays readable.`;
    const look = {
      kind: /** @type {const} */ ("primary"),
      disabled: !trial.sound || (trial.empty && !dispute),
    };
    fill(
      action,
      button(trial.empty && dispute ? "Let it stand" : "Rule", "submit", {
        ...look,
        icon: "scales",
      }),
      !trial.empty && h("small", null, effect),
    );
  });
  const news = newsOf(
    trial,
    "Nothing was ruled. The preview is up to date now: read it again before you rule.",
  );
  return card("Ruling", form(rule, reason.element, cited.element, news, refusal, action));
}

/** For those who cannot rule. @param {Trial} trial @param {any} dispute */
function proposalCard(trial, dispute) {
  const propose = () => {
    const entry = trial.edits.find((edit) => edit.entry)?.entry;
    go(`/records/${trial.record.id}/challenge`, { entry, edits: trial.link });
  };
  return card(
    null,
    newsOf(trial, "The preview is up to date now."),
    h(
      "p",
      null,
      "Only an arbiter can rule. This page’s address holds the edits, so you can send it to one.",
    ),
    may("PLAYER") &&
      !dispute &&
      !trial.restore &&
      button("Propose these edits", propose, { kind: "primary", icon: "flag" }),
  );
}

/** @param {any} record @param {number} restore */
function restoring(record, restore) {
  if (restore === record.revision) {
    return card("Lifting the strike", h("p", null, "The record counts in the statistics again."));
  }
  /** @type {Ruling[]} */
  const undone = record.rulings.filter(
    (/** @type {Ruling} */ { decision, revision }) => decision !== "STANDS" && revision > restore,
  );
  return card(
    `Going back to revision ${restore}`,
    h(
      "p",
      null,
      `What has been played since is kept. This overturns ${count(undone.length, "ruling")}:`,
    ),
    listOf(undone.map((ruling) => rulingInFull(record, ruling, { actions: false }))),
  );
}

/** @param {import("../core/router.js").Visit} visit */
export default async function whatIf({ params, query, signal }) {
  const [asked, restore] = [query.get("dispute"), Number(query.get("restore"))];
  const record = await loadRecord(
    params.id,
    `${EDITABLE} ${asked ? `disputes { ${DISPUTE} rule { id } edits { ${EDIT} } }` : ""}
      ${restore ? `rulings { ${RULING} }` : ""}`,
  );
  const head = recordHead(record, "disputes");
  if (record.deal?.sealed) return [head, empty("The hands are still secret", SEALED)];
  /** @type {any} */
  const dispute =
    asked &&
    found(
      record.disputes.find((/** @type {any} */ { id }) => id === asked),
      "dispute",
    );
  const back =
    dispute &&
    linkButton("Back to the dispute", href(disputeAddress(record.id, dispute.id)), { small: true });
  if (dispute && dispute.status !== "OPEN") {
    return [head, empty("This dispute is closed", "It was settled in the meantime.", back)];
  }
  const trial = new Trial(
    record,
    query,
    signal,
    dispute && !restore ? dispute.edits.filter(applicable) : [],
  );
  return [
    head,
    dispute &&
      notice(
        "plain",
        words(dispute.claim),
        h("div", { class: "row" }, byline(dispute.by, dispute.at, "Raised"), back),
      ),
    await workbench(
      trial,
      Number(query.get("entry")) || (dispute?.entry?.number ?? 0),
      (may("ARBITER") ? rulingCard : proposalCard)(trial, dispute || null),
      restore > 0 && restoring(record, restore),
    ),
  ];
}
