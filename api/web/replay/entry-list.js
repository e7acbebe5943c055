import { h } from "../core/dom.js";
import { explanation, lineOf } from "../ui/entry.js";

/**
 * Every entry with its explanation. Only the current one is a tab stop: arrow keys do the rest.
 * @param {import("../ui/entry.js").Entry[]} entries @param {string[]} names @param {(at: number) => void} seek
 */
export function entryList(entries, names, seek) {
  const contents = [
    h("span", { class: "muted" }, "The start"),
    ...entries.map((entry) => h("span", null, lineOf(entry.line, names), explanation(entry))),
  ];
  const rows = contents.map((content, at) =>
    h(
      "button",
      { type: "button", class: "entry", tabindex: -1, onclick: () => seek(at) },
      h("span", { class: "entry-number" }, at || ""),
      content,
    ),
  );
  const element = h(
    "ol",
    { class: "entries replay-entries", "aria-label": "Entries" },
    rows.map((row) => h("li", null, row)),
  );
  let current = rows[0];

  function reveal() {
    element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
  }

  /** @param {number} at */
  function mark(at) {
    const focused = document.activeElement === current;
    Object.assign(current, { ariaCurrent: null, tabIndex: -1 });
    current = Object.assign(rows[at], { ariaCurrent: "step", tabIndex: 0 });
    if (focused) current.focus({ preventScroll: true });
    // One that was just clicked must not slide from under the pointer.
    if (!current.matches(":hover:focus")) reveal();
  }

  new ResizeObserver(reveal).observe(element);
  return { element, mark };
}
