/** The control for one of a verb's parameters. */

import { fill, h } from "../core/dom.js";
import { capital, quote, unquote } from "../core/words.js";
import { button, chip, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { prose } from "../ui/parts.js";

/** @import {Parameter} from "../core/types.js" */
/** @typedef {(typed: string) => void} Change */

const MOST_CHIPS = 14;

/**
 * @param {string} label @param {{least: number | null, most: number | null}} bounds
 * @param {string} value @param {Change} change
 */
export function stepper(label, { least, most }, value, change) {
  const input = h("input", {
    type: "number",
    inputmode: least !== null && least >= 0 ? "numeric" : null,
    min: least,
    max: most,
    value,
    "aria-label": label,
    oninput: () => change(input.value),
  });
  const nudge = (/** @type {number} */ by) => () => {
    const next = Number(input.value) + by;
    input.value = String(Math.min(most ?? Infinity, Math.max(least ?? -Infinity, next)));
    change(input.value);
  };
  return h(
    "div",
    { class: "stepper" },
    button(`${label}: less`, nudge(-1), { icon: "minus", iconOnly: true }),
    input,
    button(`${label}: more`, nudge(1), { icon: "plus", iconOnly: true }),
  );
}

/** Any value of the parameter's kind. @param {Parameter} parameter @param {string} value @param {Change} change */
function freeInput(parameter, value, change) {
  const label = capital(parameter.name);
  if (parameter.form === "integer") return stepper(label, parameter, value, change);
  if (parameter.form === "position") {
    const [x = "", y = ""] = value.split(",");
    const axes = [x, y];
    const steppers = ["x", "y"].map((axis, at) =>
      h(
        "div",
        { class: "axis" },
        axis,
        stepper(`${label} ${axis}`, { least: null, most: null }, axes[at], (typed) => {
          axes[at] = typed;
          change(axes.some(Boolean) ? axes.map((part) => part || "0").join(",") : "");
        }),
      ),
    );
    return h("div", { class: "row" }, steppers);
  }
  const input = h("input", {
    type: ["date", "number"].includes(parameter.form) ? parameter.form : "text",
    step: parameter.form === "number" && "any",
    autocomplete: "off",
    value: unquote(value),
    "aria-label": label,
    oninput: () => change(input.value.trim() && quote(input.value)),
  });
  return input;
}

/**
 * Offered values to tap, and a way to give any other: the table may have broken a rule.
 * @param {Parameter} parameter @param {import("./choices.js").Offer} offer @param {string[]} names
 * @param {string[]} initial @param {(values: string[]) => void} change
 * @param {import("../ui/board.js").Aid} aid
 */
export function parameterInput(parameter, offer, names, initial, change, aid) {
  const { many, form } = parameter;
  const help = aid.help?.[parameter.name] ?? parameter.help;
  const named = (/** @type {string} */ value) => aid.name?.(value) ?? unquote(value);
  const label = capital(parameter.name);
  const people = form === "player" ? names.map(quote) : [];
  const every = [...people, ...parameter.words];
  const body = h("div", { class: "stack tight" });
  const known = (/** @type {string} */ value) => [...offer.values, ...every].includes(value);
  let chosen = initial.filter((value) => many || known(value));
  let typed = initial.find((value) => !chosen.includes(value)) ?? "";
  let widened =
    !offer.closed || !offer.values.length || initial.some((v) => !offer.values.includes(v));

  const report = () => change(typed ? [...chosen, typed] : chosen);

  /** @param {string[]} values */
  function choose(values) {
    [chosen, typed] = [values, ""];
    report();
    draw();
  }

  /** @param {string} value */
  const tap = (value) => choose(many ? [...chosen, value] : chosen[0] === value ? [] : [value]);

  /** @param {string[]} values */
  function options(values) {
    if (values.length > MOST_CHIPS) {
      /** @type {[string, string][]} */
      const items = values.map((value) => [value, named(value)]);
      const list = select([["", "Choose…"], ...items], many ? "" : (chosen[0] ?? ""), (value) =>
        value ? tap(value) : choose([]),
      );
      list.ariaLabel = list.dataset.key = `${label}: choose`;
      return list;
    }
    return values.map((value) => {
      const one = chip(named(value), chosen.includes(value), () => tap(value));
      one.dataset.value = unquote(value);
      return one;
    });
  }

  /** @type {Change} */
  function type(text) {
    typed = text;
    if (!many) {
      chosen = [];
      body.querySelectorAll(".chip").forEach((each) => (each.ariaPressed = "false"));
    }
    report();
  }

  function widen() {
    widened = true;
    draw();
  }

  function draw() {
    const values =
      widened && every.length ? [...new Set([...offer.values, ...every])] : offer.values;
    const free = widened && !every.length && freeInput(parameter, typed, type);
    const tokens = chosen.map((value, at) =>
      h(
        "button",
        {
          type: "button",
          class: "token",
          "aria-label": `Remove ${named(value)}`,
          onclick: () => choose(chosen.toSpliced(at, 1)),
        },
        named(value),
        icon("close"),
      ),
    );
    const exhausted = every.length > 0 && every.every((value) => values.includes(value));
    const other = !widened && !exhausted && button("Other…", widen, { kind: "quiet", small: true });
    fill(
      body,
      values.length > 0 && h("div", { class: "row" }, options(values), other),
      free && many
        ? h(
            "div",
            { class: "row" },
            free,
            button("Add", () => typed && tap(typed)),
          )
        : free,
      many && chosen.length > 0 && h("div", { class: "row" }, tokens),
    );
  }

  draw();
  return h(
    "div",
    { class: "field", role: "group", "aria-label": label, "data-parameter": parameter.name },
    h(
      "span",
      null,
      h("span", { class: "label" }, label),
      " ",
      help !== `${label}.` && h("small", null, prose(help)),
    ),
    body,
  );
}
