import { go, remember } from "../core/address.js";
import { ApiError, REFUSAL, found, newKey } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { may } from "../core/session.js";
import { count } from "../core/words.js";
import { citation, sendTrial } from "../rulings/deciding.js";
import { disputeAddress, disputeTile, rulingInFull } from "../rulings/docket.js";
import { DISPUTE, ENTRY, RULING } from "../rulings/shapes.js";
import { EDITABLE, Trial } from "../rulings/trial.js";
import { verdict } from "../rulings/wording.js";
import { SEALED, newsOf, workbench } from "../rulings/workbench.js";
import { freeText } from "../ui/asking.js";
import { button, field, form, select } from "../ui/controls.js";
import { card, refusalNotice } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";

/** @import {Entry} from "../rulings/shapes.js" */

const RAISE = `mutation($record: ID!, $claim: String!, $entry: Int, $ruling: ID, $rule: String,
    $edits: [Edit!]!, $expect: Int, $key: String) {
  dispute(record: $record, claim: $claim, entry: $entry, ruling: $ruling, rule: $rule,
    edits: $edits, expect: $expect, key: $key) { ... on Dispute { id } ${REFUSAL} } }`;

/** Which entry is challenged, what followed from it, and whether someone has challenged it already. @param {any} record @param {number} number */
function entryChoice(record, number) {
  const shown = h("div", { class: "stack tight" });
  /** @param {string} value */
  function show(value) {
    const entry = record.entries[Number(value) - 1];
    const open = record.disputes.filter(
      (/** @type {any} */ other) =>
        other.status === "OPEN" && entry && other.entry?.number === entry.number,
    );
    fill(
      shown,
      entry && verdict(entry, record.ruleset),
      open.length > 0 && h("p", { class: "eyebrow" }, "Already disputed"),
      open.map((/** @type {any} */ other) => disputeTile(record.id, other)),
    );
  }
  const lines = record.entries.map((/** @type {Entry} */ entry) => [
    String(entry.number),
    `${entry.number}. ${entry.line}`,
  ]);
  const choice = select(
    [["", "The record as a whole"], ...lines],
    record.entries[number - 1] ? String(number) : "",
    (value) => {
      remember({ entry: value });
      show(value);
    },
  );
  show(choice.value);
  return {
    element: h("div", { class: "stack tight" }, field("What do you challenge?", choice), shown),
    /** @returns {string | undefined} */
    id: () => record.entries[Number(choice.value) - 1]?.id,
  };
}

/** @param {import("../core/router.js").Visit} visit */
export default async function challenge({ params, query, signal }) {
  if (!may("PLAYER"))
    throw new ApiError(
      "A viewer cannot raise a dispute. Ask the owner to make you a player.",
      "FORBIDDEN",
    );
  const against = query.get("ruling");
  const record = await loadRecord(
    params.id,
    `${EDITABLE} ${against ? `rulings { ${RULING} }` : `entries { ${ENTRY} } disputes { ${DISPUTE} }`}`,
  );
  const number = Number(query.get("entry"));
  const trial = new Trial(record, query, signal);
  const target = against ? null : entryChoice(record, number);
  const claim = freeText("What is wrong?", `claim.${record.id}`);
  const cited = citation(record.rules);
  const refusal = h("div", { class: "stack" });
  const key = newKey();

  /** Play may go on while someone types, so a dispute with no edits is simply sent again. @returns {Promise<any>} */
  async function send() {
    const id = target?.id();
    const entry = trial.record.entries.find((each) => each.id === id)?.number;
    if (id && !entry)
      throw new ApiError("That entry has been taken out in the meantime. Choose another.", "STALE");
    const dispute = { claim: claim.text(), rule: cited.rule(), entry, ruling: against, key };
    const plain = trial.empty;
    return (await sendTrial(trial, RAISE, dispute)) ?? (plain ? send() : null);
  }

  async function raise() {
    const answer = await send();
    fill(refusal, answer?.findings && refusalNotice(answer));
    if (answer?.__typename !== "Dispute") return refusal.scrollIntoView({ block: "center" });
    claim.sent();
    go(disputeAddress(record.id, answer.id), {}, { replace: true });
  }

  const note = h("small");
  trial.watch(() =>
    fill(
      note,
      trial.empty
        ? "Play can go on meanwhile."
        : `With ${count(trial.edits.length, "proposed edit")}. An arbiter can mend any conflicts.`,
    ),
  );
  const claimCard = card(
    against ? "Dispute a ruling" : "Raise a dispute",
    form(
      raise,
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          target?.element ??
            rulingInFull(
              record,
              found(
                record.rulings.find((/** @type {any} */ { id }) => id === against),
                "ruling",
              ),
              { actions: false },
            ),
          cited.element,
        ),
        claim.element,
      ),
      newsOf(trial, "The dispute is not raised yet. Check the proposed edits, and raise it."),
      refusal,
      h(
        "div",
        { class: "row" },
        button("Raise the dispute", "submit", { kind: "primary", icon: "flag" }),
        note,
      ),
    ),
  );
  const again = button(
    "Raise it with these edits",
    () => claimCard.querySelector("form")?.requestSubmit(),
    { kind: "primary", icon: "flag" },
  );
  trial.watch(() => (again.hidden = trial.empty));
  return [
    recordHead(record, "disputes"),
    claimCard,
    record.deal?.sealed
      ? h("p", { class: "muted" }, SEALED)
      : [
          h("h2", null, "Propose a correction, if you know one"),
          await workbench(trial, number, again),
        ],
  ];
}
