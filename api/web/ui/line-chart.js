/** Lines over a shared axis, drawn at the width that they are given. */

import { fill, h, svg } from "../core/dom.js";
import { seatClass } from "./parts.js";

/**
 * @typedef {object} Chart
 * @property {string} label What it shows, for those who cannot see it.
 * @property {{name: string, points: [x: number, y: number][]}[]} series Coloured by their order.
 * @property {number} [height]
 * @property {boolean} [stepped] A value holds until the next one.
 * @property {boolean} [wholeX] Ticks fall on whole numbers.
 * @property {(x: number) => string} [xText]
 * @property {(x: number) => void} [seek] Called on a click or a drag.
 */

const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "12 4", "4 4", "1 5", "6 2 2 2 2 2"];
const MARGIN = { left: 38, right: 12, top: 8, bottom: 20 };

/** Round values that span a range. @param {number} least @param {number} most @param {number} wanted */
export function ticks(least, most, wanted, smallest = 0) {
  const rough = Math.max((most - least || 1) / wanted, smallest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

/** @param {number[]} values */
const range = (values) =>
  values.length
    ? [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
    : [0, 1];

/** @param {number} index @param {string} d */
const stroke = (index, d) =>
  svg("path", { class: ["series", seatClass(index)], d, "stroke-dasharray": DASHES[index % 8] });

/** @param {Chart} chart @returns {HTMLElement & {mark: (x: number) => void}} `mark` moves a cursor. */
export function lineChart({ label, series, height = 200, stepped, wholeX, xText = String, seek }) {
  const points = series.flatMap((line) => line.points);
  const [x0, x1] = range(points.map(([x]) => x));
  const [low, high] = range(points.map(([, y]) => y));
  const whole = points.every(([, y]) => Number.isInteger(y));
  const rows = ticks(low, high, height / 50, whole ? 1 : 0);
  const [y0, y1] = range(rows);
  const floor = height - MARGIN.bottom;
  const plot = svg("svg", { role: "img", "aria-label": label, height, class: seek && "seekable" });
  const cursor = svg("path", { class: "cursor" });
  let span = 1;
  let marked = NaN;
  const across = (/** @type {number} */ x) => MARGIN.left + ((x - x0) / (x1 - x0 || 1)) * span;
  const up = (/** @type {number} */ y) => floor - ((y - y0) / (y1 - y0)) * (floor - MARGIN.top);

  /** @param {number} x */
  function mark(x) {
    marked = x;
    if (!Number.isNaN(x)) cursor.setAttribute("d", `M${across(x)} 0V${floor}`);
  }

  /** @param {[number, number][]} line */
  const path = (line) =>
    line
      .map(([x, y], at) => {
        if (!at) return `M${across(x)} ${up(y)}h0`;
        return stepped ? `H${across(x)}V${up(y)}` : `L${across(x)} ${up(y)}`;
      })
      .join("");

  new ResizeObserver(([{ contentRect }]) => {
    span = Math.max(1, contentRect.width - MARGIN.left - MARGIN.right);
    const columns = ticks(x0, x1, span / 90, wholeX ? 1 : 0).filter((x) => x >= x0 && x <= x1);
    fill(
      plot,
      rows.map((y) => [
        svg("path", { class: "gridline", d: `M${MARGIN.left} ${up(y)}h${span}` }),
        svg("text", { x: MARGIN.left - 6, y: up(y) + 4, "text-anchor": "end" }, y),
      ]),
      columns.map((x) => {
        const anchor = across(x) > span ? "end" : "middle";
        return svg("text", { x: across(x), y: height - 4, "text-anchor": anchor }, xText(x));
      }),
      series.map((line, index) => stroke(index, path(line.points))),
      cursor,
    );
    mark(marked);
  }).observe(plot);

  /** @param {PointerEvent} event */
  function point(event) {
    const share = (event.clientX - plot.getBoundingClientRect().left - MARGIN.left) / span;
    if (event.buttons) seek?.(x0 + Math.min(1, Math.max(0, share)) * (x1 - x0));
  }
  plot.addEventListener("pointerdown", point);
  plot.addEventListener("pointermove", point);

  const legend = series.map(({ name }, index) =>
    h(
      "li",
      null,
      svg("svg", { width: 24, height: 8, "aria-hidden": true }, stroke(index, "M1 4h22")),
      name,
    ),
  );
  const figure = h("div", { class: "line-chart" }, plot, h("ul", { class: "legend" }, legend));
  return Object.assign(figure, { mark });
}
