/** Charts with a row for each figure. Each is a table, so its text says all that its bars do. */

import { h, svg } from "../core/dom.js";
import { decimal, percent } from "./numbers.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Rate} from "./numbers.js" */
/** @typedef {{label: Child, lead: (text: Child) => Child}} Row `lead` makes a figure open its records. */

/** @param {number} share */
const at = (share) => `${(share * 100).toFixed(2)}%`;

/** @param {Child[]} shapes */
const strip = (...shapes) =>
  svg("svg", { class: "st-strip", height: 26, "aria-hidden": true }, ...shapes);

/** @param {string} kind @param {number} from @param {number} to @param {number} height */
const band = (kind, from, to, height) =>
  svg("rect", {
    class: kind,
    x: at(from),
    width: at(to - from),
    y: 13 - height / 2,
    height,
    rx: 3,
  });

/** @param {string} kind @param {number} x */
const rule = (kind, x, inset = 0) =>
  svg("line", { class: kind, x1: at(x), x2: at(x), y1: inset, y2: 26 - inset });

/** @param {number} x */
const dot = (x) => svg("circle", { class: "st-dot", cx: at(x), cy: 13, r: 5 });

/** @param {string} label @param {[Child, Child, Child][]} rows @param {Child} [axis] */
const chart = (label, rows, axis) =>
  h(
    "table",
    { class: "st-rows", "aria-label": label },
    h(
      "tbody",
      null,
      rows.map(([name, picture, figure]) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, h("div", null, name)),
          h("td", null, picture),
          h("td", { class: "figure" }, figure),
        ),
      ),
    ),
    axis &&
      h("tfoot", { "aria-hidden": true }, h("tr", null, h("td"), h("td", null, axis), h("td"))),
  );

/** @param {string[]} marks */
const scale = (marks) =>
  h(
    "div",
    { class: "st-scale" },
    marks.map((mark) => h("span", null, mark)),
  );

/** @param {[shape: Child, meaning: string][]} items */
export const key = (items) =>
  h(
    "ul",
    { class: "legend", "aria-hidden": true },
    items.map(([shape, meaning]) => h("li", null, strip(shape), meaning)),
  );

/** @param {string} label @param {(Row & {rate: Rate})[]} rows */
export function rateChart(label, rows) {
  /** @param {Rate} rate */
  const picture = ({ value, low, high, chance }) => [
    strip(
      [0, 0.25, 0.5, 0.75, 1].map((x) => rule("st-grid", x)),
      value !== null && band("st-interval", low ?? 0, high ?? 1, 10),
      chance !== null && rule("st-chance", chance, 3),
      value !== null && dot(value),
    ),
    h(
      "span",
      { class: "unseen" },
      `Between ${percent(low)} and ${percent(high)}.`,
      chance !== null && ` Chance is ${percent(chance)}.`,
    ),
  ];
  /** @type {[Child, string][]} */
  const marks = [
    [dot(0.5), "Rate"],
    [band("st-interval", 0, 1, 10), "95% interval"],
  ];
  if (rows.some(({ rate }) => rate.chance !== null))
    marks.push([rule("st-chance", 0.5, 3), "Chance"]);
  return h(
    "div",
    null,
    chart(
      label,
      rows.map(({ label, rate, lead }) => [
        label,
        picture(rate),
        lead([h("b", null, percent(rate.value)), " ", h("small", null, `${rate.hits}/${rate.of}`)]),
      ]),
      scale(["0%", "50%", "100%"]),
    ),
    key(marks),
  );
}

/** @param {string} label @param {(Row & {value: number, note?: string})[]} rows */
export function barChart(label, rows) {
  const most = Math.max(0, ...rows.map(({ value }) => value)) || 1;
  return chart(
    label,
    rows.map(({ label, value, note, lead }) => [
      label,
      strip(band("st-bar", 0, Math.max(0, value) / most, 14)),
      lead([h("b", null, decimal(value, 2)), note && [" ", h("small", null, note)]]),
    ]),
  );
}

/** @param {string} label @param {(Row & {least: number, mean: number, most: number})[]} rows */
export function rangeChart(label, rows) {
  const from = Math.min(...rows.map(({ least }) => least));
  const to = Math.max(...rows.map(({ most }) => most));
  /** @param {number} score */
  const share = (score) => (to === from ? 0.5 : (score - from) / (to - from));
  return h(
    "div",
    null,
    chart(
      label,
      rows.map(({ label, least, mean, most, lead }) => [
        label,
        strip(band("st-interval", share(least), share(most), 10), dot(share(mean))),
        lead([
          h("b", null, decimal(mean)),
          " ",
          h("small", null, `${decimal(least)} to ${decimal(most)}`),
        ]),
      ]),
      scale([decimal(from), decimal(to)]),
    ),
    key([
      [dot(0.5), "Mean"],
      [band("st-interval", 0, 1, 10), "Lowest to highest"],
    ]),
  );
}

/**
 * A bar for each row, split into shares that darken with their order.
 * @param {string} label @param {string[]} parts
 * @param {{label: Child, figure: Child, counts: number[], open: (part: number) => void}[]} rows
 */
export function shareChart(label, parts, rows) {
  /** @param {number} part */
  const shade = (part) => `st-share-${part}`;
  /** @param {(typeof rows)[0]} row */
  const picture = ({ counts, open }) =>
    h(
      "div",
      { class: "st-shares" },
      counts.map(
        (n, part) =>
          n > 0 &&
          h(
            "button",
            {
              class: shade(part),
              style: { flex: n },
              "aria-label": `${parts[part]}: ${n}`,
              title: parts[part],
              onclick: () => open(part),
            },
            n,
          ),
      ),
    );
  return h(
    "div",
    null,
    chart(
      label,
      rows.map((row) => [row.label, picture(row), row.figure]),
    ),
    key(parts.map((name, part) => [band(shade(part), 0, 1, 14), name])),
  );
}
