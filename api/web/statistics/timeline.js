/** Plays over time, as columns. */

import { h, svg } from "../core/dom.js";
import { count } from "../core/words.js";
import { ticks } from "../ui/line-chart.js";
import { table, tucked } from "../ui/parts.js";
import { panel } from "./layout.js";

/** @typedef {{start: string, plays: number}} Period */

export const TIMELINE = "timeline { start plays } years: timeline(by: YEAR) { start plays }";
const MOST_MONTHS = 72;
const [TOP, FLOOR] = [8, 160];

/** Months since the year 0. @param {Period} period */
const monthOf = ({ start }) => Number(start.slice(0, 4)) * 12 + Number(start.slice(5, 7)) - 1;

/** @param {number} month @param {boolean} yearly */
function nameOf(month, yearly) {
  const year = Math.floor(month / 12);
  const inYear = new Date(2000, month % 12).toLocaleDateString(undefined, { month: "short" });
  return yearly ? `${year}` : `${inYear} ${year}`;
}

/** @param {import("./scope.js").Scope} scope @param {{timeline: Period[], years: Period[]}} data */
export function timelinePanel(scope, { timeline, years }) {
  if (!timeline.length) return null;
  const yearly = monthOf(timeline[timeline.length - 1]) - monthOf(timeline[0]) >= MOST_MONTHS;
  const [periods, step, unit] = yearly ? [years, 12, "year"] : [timeline, 1, "month"];
  const first = monthOf(periods[0]);
  const slots = (monthOf(periods[periods.length - 1]) - first) / step + 1;
  const width = 100 / Math.max(slots, 6);
  const busiest = periods.reduce((a, b) => (b.plays > a.plays ? b : a));
  const rows = ticks(0, busiest.plays, 4, 1);
  /** @param {number} plays */
  const up = (plays) => FLOOR - (plays / rows[rows.length - 1]) * (FLOOR - TOP);
  /** @param {Period} period */
  const name = (period) => nameOf(monthOf(period), yearly);
  /** @param {Period} period @returns {[string, import("./scope.js").Step]} */
  const source = (period) => [
    `Plays in ${name(period)}`,
    [`timeline(by: ${unit.toUpperCase()})`, { start: period.start }],
  ];

  const columns = periods.map((period) => {
    const left = ((monthOf(period) - first) / step) * width;
    return svg(
      "g",
      { class: "st-column", onclick: () => scope.show(...source(period)) },
      svg("title", null, `${name(period)}: ${count(period.plays, "play")}`),
      svg("rect", { class: "st-reach", x: `${left}%`, width: `${width}%`, height: FLOOR }),
      svg("rect", {
        class: "st-bar",
        x: `${left + width * 0.12}%`,
        width: `${width * 0.76}%`,
        y: up(period.plays),
        height: FLOOR - up(period.plays),
        rx: 2,
      }),
    );
  });
  const every = Math.max(2, Math.ceil(slots / 4));
  const labels = Array.from({ length: Math.ceil(slots / every) }, (_, n) => n * every)
    .filter((slot) => slot * width < 85)
    .map((slot) =>
      svg("text", { x: `${slot * width}%`, y: FLOOR + 16 }, nameOf(first + slot * step, yearly)),
    );
  const about = `By ${unit}. The busiest was ${name(busiest)}, with ${count(busiest.plays, "play")}.`;
  return panel(
    "Plays over time",
    scope.csv("timeline"),
    about,
    h(
      "div",
      { class: "st-columns" },
      svg(
        "svg",
        { role: "img", "aria-label": `Plays over time. ${about}`, height: FLOOR + 20 },
        rows.map((plays) => [
          svg("line", { class: "st-grid", x2: "100%", y1: up(plays), y2: up(plays) }),
          svg("text", { x: -6, y: up(plays) + 4, "text-anchor": "end" }, plays),
        ]),
        columns,
        labels,
      ),
    ),
    tucked(
      "As a table",
      table(
        "Plays over time",
        [unit, "#Plays"],
        periods
          .toReversed()
          .map((period) => [name(period), scope.figure(period.plays, ...source(period))]),
      ),
    ),
  );
}
