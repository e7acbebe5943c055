/** Trying edits: the record, and beside it what they would change and what would no longer fit. */

import { fill, h } from "../core/dom.js";
import { count } from "../core/words.js";
import { button } from "../ui/controls.js";
import { badge, card, notice, prose, tucked } from "../ui/parts.js";
import { empty } from "../ui/states.js";
import { stillBoard } from "./evidence.js";
import { writeLine } from "./line-form.js";
import { sheet } from "./sheet.js";
import { changeList, conflictInWords, editInWords, listOf } from "./wording.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Conflict, Mend, Preview} from "./shapes.js" */
/** @import {Trial} from "./trial.js" */

const CONFLICTS_IN_SIGHT = 3;

/** @param {Trial} trial */
function editsCard(trial) {
  const rows = trial.edits.map((edit, at) =>
    h(
      "div",
      { class: "spread" },
      h("span", null, editInWords(edit)),
      button(
        `Drop edit ${at + 1}`,
        () => trial.set(trial.edits.filter((other) => other !== edit)),
        {
          kind: "quiet",
          icon: "close",
          iconOnly: true,
          small: true,
        },
      ),
    ),
  );
  return rows.length > 0 && card("Edits", listOf(rows, "list trial-edits"));
}

/** @param {Trial} trial @param {Mend} mend @param {boolean} likeliest */
function mendButton(trial, { label, blank, edits }, likeliest) {
  const take = () => (blank === null ? trial.set(edits) : writeLine(trial, edits, blank));
  return button(label.replaceAll("`", ""), take, {
    small: true,
    kind: likeliest ? "primary" : undefined,
    disabled: trial.busy,
  });
}

/** @param {Trial} trial @param {Preview} preview */
function conflictsCard(trial, { details, mended, complete }) {
  if (!details.length)
    return card("Conflicts", notice("good", h("p", null, "None: every entry fits.")));
  /** @param {Conflict} conflict */
  const item = (conflict) =>
    h(
      "div",
      { class: "stack tight" },
      conflictInWords(conflict),
      h(
        "div",
        { class: "row" },
        conflict.mends?.map((mend, at) => mendButton(trial, mend, at === 0)),
      ),
    );
  const [first, rest] = [details.slice(0, CONFLICTS_IN_SIGHT), details.slice(CONFLICTS_IN_SIGHT)];
  return card(
    ["Conflicts ", badge(details.length, "bad")],
    listOf(first.map(item), "list conflicts"),
    rest.length > 0 && tucked(`${rest.length} more`, listOf(rest.map(item), "list conflicts")),
    !complete &&
      h("small", null, "There were too many to check to the end. Mend these to see the rest."),
    mended &&
      details.length > 1 &&
      button(`Mend all ${details.length} as assumed`, () => trial.set(mended), {
        disabled: trial.busy,
      }),
  );
}

/** @param {Preview} preview */
function consequencesCard(preview) {
  const { details, state } = preview;
  if (!state)
    return card(
      "Consequences",
      h("p", { class: "muted" }, "These edits cannot be tried as they are."),
    );
  const assumed = details.map(({ finding, assumed }) => [
    finding.entry ? `At entry ${finding.entry}: ` : "",
    prose(assumed),
  ]);
  return card(
    "Consequences",
    ...changeList(preview, "The game would stand just as it does now."),
    assumed.length > 0 &&
      h(
        "div",
        { class: "stack tight" },
        h("p", { class: "eyebrow" }, "Assuming these mends"),
        listOf(assumed.slice(0, CONFLICTS_IN_SIGHT), "verdict"),
        assumed.length > CONFLICTS_IN_SIGHT &&
          tucked(
            count(assumed.length - CONFLICTS_IN_SIGHT, "more mend"),
            listOf(assumed.slice(CONFLICTS_IN_SIGHT), "verdict"),
          ),
      ),
  );
}

/** @param {Trial} trial */
function findings(trial) {
  const { preview, failure } = trial;
  if (failure)
    return empty(
      "The edits could not be tried",
      failure,
      button("Try again", () => trial.look()),
    );
  if (!preview)
    return empty("No edits yet", "Change an entry to see all that would follow from it.");
  return h(
    "div",
    { class: "trial-findings" },
    consequencesCard(preview),
    conflictsCard(trial, preview),
  );
}

/**
 * @param {Trial} trial @param {number} entry The one to begin at, or 0.
 * @param {Child} decision What to do with the edits.
 * @param {Child} [instead] In place of the record, when a revision is restored.
 */
export async function workbench(trial, entry, decision, instead) {
  const [draw] = await Promise.all([stillBoard(trial.record), trial.look()]);
  const result = h("div", { class: "stack trial-result", tabindex: -1 });
  const status = h("p", { class: "unseen", role: "status" });
  const position = h("div");
  const board = tucked("The board as it would stand", position);

  function drawBoard() {
    const state = trial.preview?.state;
    board.hidden = !state;
    fill(position, board.open && state && draw(state.json));
  }
  board.addEventListener("toggle", drawBoard);
  let shown = trial.edits;
  trial.watch(() => {
    const { preview, busy } = trial;
    result.ariaBusy = String(busy);
    fill(result, editsCard(trial), findings(trial));
    if (busy) return;
    drawBoard();
    // On a phone the result is below the fold, and a mend's button is gone once it is tapped.
    if (shown !== trial.edits && !trial.news) result.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) result.focus({ preventScroll: true });
    shown = trial.edits;
    fill(
      status,
      preview &&
        `${count(preview.changes.length, "change")}, ${count(preview.details.length, "conflict")}.`,
    );
  });
  return h(
    "div",
    { class: "workbench" },
    instead || sheet(trial, entry),
    h("div", { class: "stack" }, result, status, decision, board),
  );
}

/** Tells what happened to the record meanwhile. @param {Trial} trial @param {string} advice */
export function newsOf(trial, advice) {
  const holder = h("div", { class: "stack", role: "alert" });
  trial.watch(() =>
    fill(
      holder,
      trial.news && notice("warn", h("p", null, prose(trial.news)), h("p", null, advice)),
    ),
  );
  return holder;
}

export const SEALED = "A dealt game cannot be edited, even on trial, until it ends.";
