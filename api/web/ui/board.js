/** What a board is given, and the way to a game's board. */

import { BOARDS } from "../boards/index.js";
import { h } from "../core/dom.js";
import { scoreSheet } from "./score-sheet.js";

/** @import {Step, Verb} from "../core/types.js" */
/**
 * @typedef {object} Moves What a board at the table may do.
 * @property {Step[]} steps Those that this reader may take now, side steps too.
 * @property {(line: string) => void} submit Enters a whole line.
 * @property {(step: Step, values: Record<string, string[]>) => void} prefill Opens the step's form
 *   with these arguments, each as it is typed in a line.
 * @property {{choice?: any}} kept For a half-made choice, which must outlast a live update. It is
 *   emptied when the reader writes, and when the steps change.
 */
/**
 * @typedef {object} View
 * @property {any} state `State.json`.
 * @property {string[]} names By seat.
 * @property {any[]} outcomes The `data` of the outcomes that led here, to highlight.
 * @property {string | null} me The reader's name, if they have a seat.
 * @property {Moves | null} moves Null in a replay, and for a reader who cannot act.
 */
/**
 * @typedef {object} Aid What a game adds to a step's plain button and form.
 * @property {string} [title] In place of the verb.
 * @property {(value: string) => string | undefined} [name] What players call a value.
 * @property {Record<string, string>} [help] By parameter, in place of its own.
 * @property {Record<string, string[]>} [preset] Values to begin with.
 */
/**
 * @typedef {object} Board
 * @property {(state: any, step: Step, verb: Verb) => Aid} [aid]
 * @property {(view: View) => Element} draw Called afresh for each position.
 * @property {string[]} [verbs] Those that it takes by taps; their forms are then tucked away.
 */

/** @param {string} ruleset @returns {Promise<Board>} */
export async function loadBoard(ruleset) {
  const board = await BOARDS[ruleset]?.();
  return {
    verbs: board?.verbs ?? [],
    aid: board?.aid,
    draw: ({ state, ...view }) =>
      h(
        "div",
        { class: "board stack" },
        state.result && scoreSheet(state.result, state.winners, view.names),
        board?.draw({ state, ...view }) ?? scoreSheet(state.players, state.winners, view.names),
      ),
  };
}
