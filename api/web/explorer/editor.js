/** A box for a query, with what could come next offered beneath it. */

import { fill, h } from "../core/dom.js";
import { completions } from "./completion.js";

/** @param {string} value @param {number} rows */
export const codeBox = (value, rows) =>
  h("textarea", {
    class: "notation code-box",
    value,
    rows,
    spellcheck: "false",
    autocapitalize: "none",
    autocorrect: "off",
  });

/** @param {import("./schema.js").Schema} schema @param {string} text */
export function queryEditor(schema, text) {
  const box = codeBox(text, 13);
  const offers = h("div", { class: "code-offers", role: "group", "aria-label": "Completions" });
  const before = () => box.value.slice(0, box.selectionStart);

  /** @param {string} addition @param {number} [replaced] How many characters before the caret. */
  function type(addition, replaced = 0) {
    box.focus();
    box.setSelectionRange(box.selectionStart - replaced, box.selectionEnd);
    // Unlike setting the value, this keeps the browser's undo.
    document.execCommand("insertText", false, addition);
  }

  function offer() {
    const { typed, offers: found } = completions(schema, before());
    const chips = found.map(({ text, help }) =>
      h(
        "button",
        {
          type: "button",
          class: "chip notation",
          title: help,
          onclick: () => type(text, typed.length),
        },
        text,
      ),
    );
    fill(offers, chips);
  }

  box.addEventListener("keydown", (event) => {
    if (event.key === " " && event.ctrlKey) offers.querySelector("button")?.click();
    else if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.isComposing) {
      const line = before().split("\n").at(-1) ?? "";
      type(`\n${line.match(/^ */)?.[0]}${/[{([]\s*$/.test(line) ? "  " : ""}`);
    } else return;
    event.preventDefault();
  });
  for (const event of ["input", "click", "keyup"]) box.addEventListener(event, offer);
  return { box, offers };
}
