/** Sending a ruling, and citing a rule in it or in a dispute. */

import { REFUSAL, gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, select } from "../ui/controls.js";

export const RULE = `mutation($record: ID!, $reason: String!, $dispute: ID, $edits: [Edit!]! = [],
    $rule: String, $restore: Int, $expect: Int, $key: String) {
  rule(record: $record, reason: $reason, dispute: $dispute, edits: $edits, rule: $rule,
    restore: $restore, expect: $expect, key: $key) { ${REFUSAL} } }`;

/**
 * Sends a mutation that rests on a trial. If the record has moved on, the trial catches up.
 * @param {import("./trial.js").Trial} trial @param {string} mutation @param {object} variables
 * @returns {Promise<any>} The answer; null if the trial was stale.
 */
export async function sendTrial(trial, mutation, variables) {
  const { record, edits } = trial;
  const data = await gql(mutation, {
    record: record.id,
    edits,
    expect: record.version,
    ...variables,
  });
  const [answer] = Object.values(data);
  if (!answer.findings?.some((/** @type {any} */ { rule }) => rule === "STALE")) return answer;
  await trial.catchUp();
  return null;
}

/** A choice among a game's rules, which shows the chosen one in full. @param {import("../core/types.js").Ruleset} game @param {string} [chosen] */
export function citation({ rules }, chosen = "") {
  const help = h("span");
  /** @param {string} id */
  const explain = (id) =>
    (help.textContent =
      rules.find((rule) => rule.id === id)?.text ?? "It helps to find precedents.");
  const choice = select(
    [
      ["", "None"],
      ...rules.map(
        ({ id, text }) =>
          /** @type {[string, string]} */ ([
            id,
            `${id}: ${text.length > 70 ? `${text.slice(0, 70)}…` : text}`,
          ]),
      ),
    ],
    chosen,
    explain,
  );
  explain(chosen);
  return { element: field("Rule to cite", choice, help), rule: () => choice.value || null };
}
