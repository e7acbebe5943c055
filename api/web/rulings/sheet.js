/** The record with the edits on trial marked in it, as a proofreader would. */

import { fill, h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { badge, card } from "../ui/parts.js";
import { cutAt, including } from "./edits.js";
import { correctHeader } from "./header-form.js";
import { writeLine } from "./line-form.js";

/** @import {Edit, Entry} from "./shapes.js" */
/** @import {Trial} from "./trial.js" */

/** @param {Trial} trial @param {number} chosen The number of the entry to begin at, or 0. */
export function sheet(trial, chosen) {
  const lines = h("ol", { class: "sheet" });
  const whole = h("div", { class: "row" });
  const small = { small: true };

  /** @param {Edit} edit */
  const add = (edit) => trial.set(including(trial.edits, edit));
  /** @param {Edit} edit */
  function write(edit) {
    const edits = including(trial.edits, edit);
    return writeLine(trial, edits, edits.length - 1);
  }

  /** @param {number} entry @param {string} line @param {Edit[]} undoing The edits that altered it. @param {boolean} gone */
  function actions(entry, line, undoing, gone) {
    const keep = () => trial.set(trial.edits.filter((edit) => !undoing.includes(edit)));
    return h(
      "div",
      { class: "row", role: "group", "aria-label": `Edit entry ${entry}` },
      !gone &&
        button("Change", () => write({ kind: "REPLACE", entry, line }), {
          ...small,
          icon: "pencil",
        }),
      button("Insert after", () => write({ kind: "INSERT_AFTER", entry, line: "" }), small),
      !gone && button("Void", () => add({ kind: "VOID", entry }), small),
      !gone && button("Void from here", () => add({ kind: "VOID_FROM", entry }), small),
      undoing.length > 0 && button("Keep as written", keep, { ...small, icon: "undo" }),
    );
  }

  /** @param {number} after */
  const insertions = (after) =>
    trial.edits.map(
      ({ kind, entry, line }, index) =>
        kind === "INSERT_AFTER" &&
        entry === after &&
        h(
          "li",
          null,
          h(
            "button",
            {
              type: "button",
              class: "ledger-line",
              onclick: () => writeLine(trial, trial.edits, index),
            },
            h("span", null, "+"),
            h("ins", { class: "notation" }, line),
          ),
        ),
    );

  /** @param {Entry} entry @param {number} cut */
  function row({ number, line }, cut) {
    const own = trial.edits.filter(({ kind, entry }) =>
      kind === "VOID_FROM" ? number >= cut : entry === number && kind !== "INSERT_AFTER",
    );
    const replacement = own.find(({ kind }) => kind === "REPLACE")?.line;
    const gone = own.some(({ kind }) => kind.startsWith("VOID"));
    const misfit = trial.preview?.details.some(({ finding }) => finding.entry === number);
    function choose() {
      chosen = chosen === number ? 0 : number;
      draw();
      lines.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
    }
    return h(
      "li",
      { class: chosen === number && "chosen" },
      h(
        "button",
        {
          type: "button",
          class: "ledger-line",
          "data-key": `entry ${number}`,
          "aria-expanded": chosen === number,
          onclick: choose,
        },
        h("span", null, number),
        h(
          "span",
          null,
          h(gone || replacement ? "del" : "span", { class: "notation" }, line),
          replacement && [" ", h("ins", { class: "notation" }, replacement)],
          gone && [" ", badge("Void")],
          own.some(({ kind }) => kind === "WAIVE") && [" ", badge("Waived", "warn")],
          misfit && [" ", badge("Conflict", "bad")],
        ),
      ),
      chosen === number && actions(number, replacement ?? line, own, gone),
    );
  }

  function draw() {
    const { record, edits } = trial;
    const cut = cutAt(edits);
    const struck = record.struck || edits.some(({ kind }) => kind === "STRIKE");
    fill(
      lines,
      insertions(0),
      record.entries.map((entry) => [row(entry, cut), ...insertions(entry.number)]),
    );
    fill(
      whole,
      button("Correct the header", () => correctHeader(trial), small),
      button(
        "Insert at the start",
        () => write({ kind: "INSERT_AFTER", entry: 0, line: "" }),
        small,
      ),
      !struck && button("Strike the record", () => add({ kind: "STRIKE" }), small),
    );
  }

  trial.watch(draw);
  // The list has no height until the router has put it on the page.
  const placed = new ResizeObserver(() => {
    if (!lines.clientHeight) return;
    const start = /** @type {HTMLElement | null} */ (lines.querySelector(".chosen"));
    lines.scrollTop = (start?.offsetTop ?? 0) - lines.clientHeight / 4;
    placed.disconnect();
  });
  placed.observe(lines);
  return card(
    "The record",
    h("small", null, "Tap an entry to change it. Nothing is stored while you try."),
    lines,
    whole,
  );
}
