/** The frames that figures are shown in. */

import { href } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { tabs } from "../ui/parts.js";

/** @import {Child} from "../core/dom.js" */

const VIEWS = {
  overview: "Overview",
  players: "Players",
  games: "Games",
  moves: "Moves",
  disputes: "Disputes",
};

/** @param {string} current @param {import("./scope.js").Filter} [filter] */
export const statisticsTabs = (current, filter = {}) =>
  h(
    "div",
    { class: "st-tabs" },
    tabs("Statistics", [
      ...Object.entries(VIEWS).map(
        ([view, label]) =>
          /** @type {[string, string, boolean]} */ ([
            label,
            href("/statistics", { view, ...filter }),
            view === current,
          ]),
      ),
      ["Seasons", "#/seasons", current === "seasons"],
    ]),
  );

/** @param {Child} title @param {Child} action @param {Child} about @param {Child[]} children */
export const panel = (title, action, about, ...children) =>
  h(
    "section",
    { class: "card stack st-panel" },
    h(
      "div",
      null,
      h("div", { class: "spread" }, h("h2", null, title), action),
      about && h("small", null, about),
    ),
    ...children,
  );

/** Panels that pack into two columns on a wide screen. @param {Child[]} panels */
export const packed = (...panels) => h("div", { class: "st-packed" }, ...panels);

/** @param {([label: string, figure: Child, note?: Child] | false | null)[]} items */
export const headlines = (items) =>
  h(
    "dl",
    { class: "st-headlines" },
    items.map(
      (item) =>
        item &&
        h(
          "div",
          { class: "card" },
          h("dt", { class: "eyebrow" }, item[0]),
          h("dd", null, item[1], item[2] && h("small", null, item[2])),
        ),
    ),
  );

/**
 * The first few of a long list, with a button for the rest.
 * @template T
 * @param {T[]} items @param {number} few @param {(items: T[]) => Child} draw
 */
export function firstFew(items, few, draw) {
  if (items.length <= few + 2) return draw(items);
  const holder = h("div", { class: "stack tight", tabindex: -1 });
  function all() {
    fill(holder, draw(items));
    holder.focus({ preventScroll: true });
  }
  fill(
    holder,
    draw(items.slice(0, few)),
    button(`Show all ${items.length}`, all, { kind: "quiet", small: true }),
  );
  return holder;
}
