import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { follow } from "../core/live.js";
import { may, session } from "../core/session.js";
import { disputeTile, rulingInFull, strikeNotice } from "../rulings/docket.js";
import { DISPUTE, RULING } from "../rulings/shapes.js";
import { linkButton } from "../ui/controls.js";
import { card } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";
import { empty } from "../ui/states.js";

/** @param {import("../core/router.js").Visit} visit */
export default async function disputesScreen({ params, signal, redraw }) {
  const record = await loadRecord(
    params.id,
    `deal { sealed } disputes { ${DISPUTE} } rulings { ${RULING} }`,
  );
  follow(record, redraw, signal);
  /** @param {string} page */
  const at = (page) => href(`/records/${record.id}/${page}`);
  const actions = [
    may("PLAYER") &&
      linkButton("Raise a dispute", at("challenge"), {
        kind: "primary",
        icon: "flag",
        small: true,
      }),
    !session.sharedRecord &&
      !record.deal?.sealed &&
      linkButton(may("ARBITER") ? "Correct the record" : "Try edits", at("what-if"), {
        small: true,
      }),
    record.revision > 1 && linkButton("Compare revisions", at("compare"), { small: true }),
  ];
  /** @type {[any[], any[]]} */
  const [disputes, rulings] = [record.disputes.toReversed(), record.rulings.toReversed()];
  disputes.sort((a, b) => Number(b.status === "OPEN") - Number(a.status === "OPEN"));
  if (!disputes.length && !rulings.length) {
    const text =
      "If something was entered wrongly, say so here. You will see all that a correction changes before anyone decides.";
    return [
      recordHead(record, "disputes"),
      empty("Nobody has disputed this record", may("PLAYER") && text, ...actions),
    ];
  }
  /** @param {string} title @param {Element[]} items */
  const column = (title, items) =>
    h(
      "div",
      { class: "stack" },
      h("h2", null, title),
      items.length ? items : h("p", { class: "muted" }, "None."),
    );
  return [
    recordHead(record, "disputes"),
    strikeNotice(record),
    h("div", { class: "row" }, actions),
    h(
      "div",
      { class: "columns" },
      column(
        "Disputes",
        disputes.map((dispute) => disputeTile(record.id, dispute)),
      ),
      column(
        "Rulings",
        rulings.map((ruling) => card(null, rulingInFull(record, ruling))),
      ),
    ),
  ];
}
