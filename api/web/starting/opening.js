/** Opening a record from a form. */

import { go } from "../core/address.js";
import { ApiError } from "../core/api.js";
import { fill } from "../core/dom.js";
import { send } from "../core/outbox.js";
import { may } from "../core/session.js";
import { refusalNotice } from "../ui/parts.js";

export function requirePlayer() {
  if (may("PLAYER")) return;
  throw new ApiError(
    "A viewer cannot record games. Ask the owner to make you a player.",
    "FORBIDDEN",
  );
}

/** Header lines, less the empty ones. @param {Record<string, string>} fields */
export const header = (fields) =>
  Object.entries(fields)
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}: ${value}`);

/**
 * Goes to the new record, or home if it must wait. False if it is refused.
 * @param {"openRecord" | "dealRecord"} mutation @param {string} label @param {string[]} lines
 * @param {Element} answers
 */
export async function openRecord(mutation, label, lines, answers) {
  const { receipt, refusal } = await send({ mutation, label, text: lines.join("\n") });
  if (!refusal) {
    go(receipt ? `/records/${receipt.record.id}` : "/", {}, { replace: true });
    return true;
  }
  // The form's user never saw the lines, so their numbers would only confuse.
  fill(
    answers,
    refusalNotice({ ...refusal, message: refusal.findings[0]?.message ?? refusal.message }),
  );
  answers.scrollIntoView({ block: "nearest" });
  return false;
}
