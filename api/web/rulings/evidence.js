/** A disputed entry, as it stood when the dispute was raised. */

import { href } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { loadBoard } from "../ui/board.js";
import { linkButton, segmented } from "../ui/controls.js";
import { card, ruleLink } from "../ui/parts.js";
import { ENTRY } from "./shapes.js";
import { byline, entryLine, listOf, verdict } from "./wording.js";

/** @import {Record} from "./shapes.js" */

export const EVIDENCE = `revision before { json } after { json } rules { id text }
  entry { ${ENTRY} outcomes { data } enteredAt enteredBy { name } }`;

/**
 * A way to draw a game's positions, to look at only. Another revision may have other players.
 * @param {Record} record
 */
export async function stillBoard({ ruleset, players }) {
  const board = await loadBoard(ruleset);
  const seated = players.map(({ name }) => name);
  return (/** @type {any} */ state, /** @type {unknown[]} */ outcomes = []) => {
    const own = Object.keys(state.players);
    const same = own.every((name) => seated.includes(name));
    return board.draw({ state, names: same ? seated : own, outcomes, me: null, moves: null });
  };
}

/** @param {string} ruleset @param {{id: string, text: string}} rule */
export const ruleInFull = (ruleset, { id, text }) => [ruleLink(ruleset, id), " ", text];

/** @param {Record} record @param {any} evidence */
export async function evidenceCards(record, { entry, revision, before, after, rules }) {
  const draw = await stillBoard(record);
  const outcomes = entry.outcomes.map((/** @type {any} */ outcome) => outcome.data);
  const position = h("div", null, draw(after.json, outcomes));
  const replay = href(`/records/${record.id}/replay`, { at: entry.number, revision });
  return [
    card(
      "Evidence",
      h(
        "div",
        { class: "stack tight" },
        entryLine(entry),
        verdict(entry, record.ruleset),
        byline(entry.enteredBy, entry.enteredAt, "Entered"),
        revision !== record.revision && h("small", null, `As it stood in revision ${revision}.`),
      ),
      rules.length > 0 && [
        h("p", { class: "eyebrow" }, "Rules applied"),
        listOf(
          rules.map((/** @type {any} */ rule) => ruleInFull(record.ruleset, rule)),
          "verdict",
        ),
      ],
      h(
        "div",
        { class: "row" },
        segmented(
          "The board",
          [
            [false, "Before it"],
            [true, "After it"],
          ],
          true,
          (done) => fill(position, done ? draw(after.json, outcomes) : draw(before.json)),
        ),
        linkButton("See it in the replay", replay, { kind: "quiet", small: true }),
      ),
    ),
    position,
  ];
}
