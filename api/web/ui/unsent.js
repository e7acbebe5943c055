/** The strip that says, on every screen, what has not reached the ledger. */

import { here } from "../core/address.js";
import { fill, h, part } from "../core/dom.js";
import { discard, unsent } from "../core/outbox.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { refusalNotice } from "./parts.js";

/** @param {import("../core/outbox.js").Letter} letter */
function row(letter) {
  const { record, label, refusal, text } = letter;
  if (refusal && !record) {
    const drop = button("Discard", () => discard(letter), { small: true });
    return [h("pre", null, text), refusalNotice(refusal, drop)];
  }
  return h(
    "p",
    null,
    icon(refusal ? "warning" : "clock"),
    refusal ? " Refused: " : " Waiting to be sent: ",
    record ? h("a", { href: `#/records/${record}` }, label) : label,
  );
}

export function drawUnsent() {
  // A table shows its own.
  const letters = unsent().filter(({ record }) => here().path !== `/records/${record}`);
  part("unsent").hidden = !letters.length;
  fill(part("unsent"), letters.map(row));
}
