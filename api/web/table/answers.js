/** What the ledger said to a line, and the lines that it has not heard yet. */

import { h } from "../core/dom.js";
import { discard, isFirst, resend } from "../core/outbox.js";
import { button } from "../ui/controls.js";
import { notice, refusalNotice } from "../ui/parts.js";
import { waiving } from "./choices.js";

/** @import {Letter} from "../core/outbox.js" */
/** @import {Refusal} from "../core/types.js" */

/**
 * A refusal, with the ways on from it.
 * @param {Refusal} refusal @param {string | undefined} line None for an undo.
 * @param {boolean} sealed @param {(line: string) => unknown} again @param {() => void} drop
 */
export function refused(refusal, line, sealed, again, drop) {
  const breaches = refusal.findings.filter(({ waived }) => !waived);
  const dropping = button("Discard", drop, { small: true });
  if (breaches.some(({ rule }) => rule === "STALE")) {
    const message =
      "Someone else got there first. Look at the latest entries: is this still needed?";
    const anyway = line && button("Enter it anyway", () => again(line), { small: true });
    return refusalNotice({ message, findings: [] }, anyway, dropping);
  }
  const waivable = line && !sealed && breaches.length > 0 && breaches.every((f) => f.waivable);
  const rules = breaches.map(({ rule }) => rule);
  const stands =
    waivable &&
    button("It stands as played", () => again(waiving(line, rules)), { icon: "flag", small: true });
  return refusalNotice(refusal, stands, dropping);
}

/** @param {Letter[]} letters One record's. @param {() => number} version @param {boolean} sealed */
export function waiting(letters, version, sealed) {
  const [first] = letters;
  if (!first) return null;
  const rows = letters.map((letter) =>
    h(
      "div",
      { class: "spread" },
      h("span", { class: "notation" }, letter.label),
      // The first may have arrived already, with only its answer lost.
      !isFirst(letter) &&
        button(`Discard ${letter.label}`, () => discard(letter), {
          icon: "close",
          iconOnly: true,
          kind: "quiet",
        }),
    ),
  );
  if (!first.refusal) {
    const promise = "It is kept on this device, and is sent once when the ledger can be reached.";
    return notice("warn", h("strong", null, "Waiting to be sent"), rows, h("small", null, promise));
  }
  const again = (/** @type {string} */ text) => resend(first, { text, expect: version() });
  return [
    notice("warn", h("strong", null, "Not entered yet"), rows),
    refused(first.refusal, first.text, sealed, again, () => discard(first)),
  ];
}

/** @param {string} line @param {() => unknown} restore */
export const undone = (line, restore) =>
  h(
    "div",
    { class: "undone spread" },
    h("small", null, "Undone: ", h("s", { class: "notation" }, line)),
    button("Put it back", restore, { kind: "quiet", small: true }),
  );
