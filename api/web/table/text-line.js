/** A line of the notation, with completion from the awaited steps. */

import { fill, h } from "../core/dom.js";
import { button, form } from "../ui/controls.js";
import { offered } from "./choices.js";
import { verbOf } from "./steps.js";

/** @import {Turn} from "./steps.js" */

const MOST_SUGGESTIONS = 10;
const WORD = /(?:"(?:[^"\\]|\\.)*"?|[^\s"])+/g;

/** @param {string} text @param {string} start */
const begins = (text, start) => text.toLowerCase().startsWith(start.toLowerCase());

/** What may follow, each with the line that it makes. @param {Turn} turn @param {string} typed */
function completions(turn, typed) {
  const step = turn.steps.find(({ prefix }) => begins(typed, `${prefix} `));
  if (!step) {
    const fitting = turn.steps.filter(
      ({ prefix, verb }) => begins(prefix, typed) || begins(verb, typed),
    );
    return {
      usage: "",
      options: fitting.map(({ prefix }) => ({ text: prefix, line: `${prefix} ` })),
    };
  }
  const verb = verbOf(turn, step);
  const words = [...(typed.slice(step.prefix.length).match(WORD) ?? [])];
  const partial = typed.endsWith(words.at(-1) ?? "\n") ? (words.pop() ?? "") : "";
  const positional = verb.parameters.filter(({ keyed }) => !keyed);
  const values = Object.fromEntries(
    positional.map(({ name }, at) => [name, words.slice(at, at + 1)]),
  );
  /** @param {import("../core/types.js").Parameter} parameter */
  function valuesOf(parameter) {
    const offer = offered(step ?? turn.steps[0], verb, parameter, values);
    return offer.closed || offer.values.length ? offer.values : parameter.words;
  }
  const next = positional[words.length] ?? positional.findLast(({ many }) => many);
  const keys = verb.parameters
    .filter(({ keyed, name }) => keyed && !words.some((word) => begins(word, `${name}=`)))
    .flatMap((p) =>
      begins(partial, `${p.name}=`) ? valuesOf(p).map((v) => `${p.name}=${v}`) : `${p.name}=`,
    );
  const before = typed.slice(0, typed.length - partial.length);
  const options = [...(next ? valuesOf(next) : []), ...(next && !next.optional ? [] : keys)]
    .filter((text) => begins(text, partial) || begins(text, `"${partial}`))
    .map((text) => ({ text, line: before + text + (text.endsWith("=") ? "" : " ") }));
  return { usage: verb.usage, options };
}

/** @param {() => Turn} turn @param {(line: string, done: () => void) => Promise<void>} enter */
export function textLine(turn, enter) {
  const input = h("input", {
    class: "notation",
    "aria-label": "Line",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    oninput: suggest,
    onkeydown: completeOnTab,
  });
  const suggestions = h("div", { class: "row", role: "group", "aria-label": "Completions" });
  const hint = h("small", { class: "notation" });

  /** @param {string} line */
  function put(line) {
    input.value = line;
    input.focus();
    suggest();
  }

  function suggest() {
    const { usage, options } = completions(turn(), input.value.trimStart());
    hint.textContent = usage;
    fill(
      suggestions,
      options
        .slice(0, MOST_SUGGESTIONS)
        .map(({ text, line }) => button(text, () => put(line), { small: true })),
    );
  }

  /** Only in the middle of a word, so that Tab can always leave the field. @param {KeyboardEvent} event */
  function completeOnTab(event) {
    if (event.key !== "Tab" || event.shiftKey || !/[^\s=]$/.test(input.value)) return;
    const [first] = completions(turn(), input.value.trimStart()).options;
    if (!first) return;
    event.preventDefault();
    put(first.line);
  }

  const element = form(
    () => input.value.trim() && enter(input.value.trim(), () => put("")),
    h("div", { class: "spread" }, input, button("Send", "submit")),
    hint,
    suggestions,
  );
  element.classList.add("tight", "text-line");
  return { element, suggest };
}
