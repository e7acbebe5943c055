/** Lines over the calendar, each step of which is a play. */

import { fill, h } from "../core/dom.js";
import { day } from "../core/words.js";
import { lineChart } from "../ui/line-chart.js";
import { decimal } from "./numbers.js";

/** @typedef {{date: string | null, game: string, recordId: string, value: number}} Step */

const DAY_MS = 86_400_000;

/**
 * A tap names the plays at that point. With no two dates, the axis counts each line's plays.
 * @param {string} label @param {{name: string, steps: Step[]}[]} lines
 */
export function progressChart(label, lines) {
  const days = [
    ...new Set(lines.flatMap(({ steps }) => steps.flatMap(({ date }) => date ?? []))),
  ].sort();
  const dated = days.length > 1;
  const placed = lines.map(({ name, steps }) => {
    const all = steps.map(
      (step, at) =>
        /** @type {[number, Step]} */ ([
          dated ? Date.parse(step.date ?? days[0]) / DAY_MS : at + 1,
          step,
        ]),
    );
    return { name, steps: [...new Map(all)] };
  });
  const long = dated && Date.parse(days[days.length - 1]) - Date.parse(days[0]) > 200 * DAY_MS;
  /** @type {Intl.DateTimeFormatOptions} */
  const style = {
    timeZone: "UTC",
    month: "short",
    ...(long ? { year: "numeric" } : { day: "numeric" }),
  };
  const reading = h(
    "div",
    { class: "st-reading" },
    h("small", null, "Tap the chart to see the plays at that point."),
  );

  /** @param {number} x */
  function seek(x) {
    chart.mark(x);
    fill(
      reading,
      placed.map(({ name, steps }) => {
        const step = steps.findLast(([at]) => at <= Math.round(x))?.[1];
        return (
          step &&
          h(
            "small",
            null,
            h("b", null, h("bdi", null, name), ` ${decimal(step.value)}`),
            " after ",
            h(
              "a",
              { href: `#/records/${step.recordId}` },
              step.game,
              step.date && `, ${day(step.date)}`,
            ),
          )
        );
      }),
    );
  }
  const chart = lineChart({
    label: `${label}. At the end: ${lines.map(({ name, steps }) => `${name} ${decimal(steps.at(-1)?.value)}`).join(", ")}.`,
    series: placed.map(({ name, steps }) => ({
      name,
      points: steps.map(([x, { value }]) => [x, value]),
    })),
    height: 230,
    stepped: true,
    wholeX: true,
    xText: (x) => (dated ? new Date(x * DAY_MS).toLocaleDateString(undefined, style) : `play ${x}`),
    seek,
  });
  return h("div", { class: "stack tight" }, chart, reading);
}
