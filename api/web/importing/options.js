/** What settles how a file is read: the server's questions, and the same choices unasked. */

import { h } from "../core/dom.js";
import { capital } from "../core/words.js";
import { button, checkbox, field, form, select } from "../ui/controls.js";
import { card, prose, tucked } from "../ui/parts.js";

/** @typedef {{option: string, text: string, choices: string[]}} Question */
/** @typedef {(answers: Record<string, string[]>) => unknown} Answer */

/** @type {Record<string, string>} */
const ASKING = {
  game: "Which game is this?",
  dates: "Which comes first in a date?",
  scoring: "What are the numbers?",
  "decimal-mark": "Which is the decimal mark?",
  sheet: "Which sheet holds the plays?",
  "player-columns": "Which columns are players?",
  column: "Which column did you mean?",
};
/** @type {Record<string, Record<string, string>>} */
const WORDS = {
  dates: { "day-first": "The day: 31/12/2026", "month-first": "The month: 12/31/2026" },
  scoring: {
    highest: "Scores, and the highest wins",
    lowest: "Scores, and the lowest wins",
    places: "Places, and 1 wins",
  },
  "decimal-mark": { point: "A point: 1,250.5", comma: "A comma: 1.250,5" },
};
const COLUMNS_HELP = "What a column holds, such as date=When; player=Who; score=Total.";

/** A message without its advice for the command line. @param {string} text */
export const withoutFlags = (text) =>
  capital(
    text
      .split("; ")
      .filter((part, at) => !at || !part.includes("`--"))
      .join("; "),
  );

/** @param {string} option @param {string} typed */
const valuesIn = (option, typed) =>
  (["column", "player-columns"].includes(option) ? typed.split(";") : [typed])
    .map((value) => value.trim())
    .filter(Boolean);

/** @param {Question} question */
function asked({ option, text, choices }) {
  const about = h("small", null, prose(withoutFlags(text)), ".");
  if (!choices.length || option === "column") {
    return field(
      ASKING[option],
      h("input", { name: option, required: option !== "column" }),
      option === "column" ? [about, " ", COLUMNS_HELP] : about,
    );
  }
  const type = option === "player-columns" ? "checkbox" : "radio";
  return h(
    "fieldset",
    { class: "im-question" },
    h("legend", { class: "label" }, ASKING[option]),
    about,
    choices.map((value) =>
      h(
        "label",
        { class: "checkbox" },
        h("input", { type, name: option, value, required: type === "radio" }),
        WORDS[option]?.[value] ?? value,
      ),
    ),
  );
}

/** @param {Question[]} questions @param {Answer} answer */
export function questionsCard(questions, answer) {
  function submit() {
    const given = new FormData(sheet);
    const values = (/** @type {string} */ option) => given.getAll(option).map(String);
    return answer(
      Object.fromEntries(
        questions.map(({ option }) => [
          option,
          option === "column" ? valuesIn(option, values(option)[0]) : values(option),
        ]),
      ),
    );
  }
  const sheet = form(
    submit,
    questions.map(asked),
    button("Continue", "submit", { kind: "primary" }),
  );
  return card("This file can be read in more than one way", sheet);
}

/** @param {URLSearchParams} options @param {Answer} answer */
export function readingOptions(options, answer) {
  /** @param {string} option @param {string} label @param {string} [help] */
  function typed(option, label, help) {
    const onchange = () => answer({ [option]: valuesIn(option, input.value) });
    const input = h("input", {
      value: options.getAll(option).join("; "),
      "data-key": option,
      onchange,
    });
    return field(label, input, help);
  }
  /** @param {string} option @param {string} label */
  function chosen(option, label) {
    const control = select(
      [["", "Work it out"], ...Object.entries(WORDS[option])],
      options.get(option) ?? "",
      (value) => answer({ [option]: valuesIn(option, value) }),
    );
    control.dataset.key = option;
    return field(label, control);
  }
  return tucked(
    "Read the file another way",
    h(
      "div",
      { class: "grid" },
      chosen("scoring", "The numbers in a sheet"),
      chosen("dates", "First in a date"),
      chosen("decimal-mark", "Decimal mark"),
      typed("game", "Game of rows that name none"),
      typed("sheet", "Sheet of a workbook"),
      typed("player-columns", "Players’ columns", "Their headings, such as Ann; Ben."),
      typed("column", "Other columns", COLUMNS_HELP),
    ),
    flag(options, answer, "as-played", "Take a record as played, even where it breaks a rule"),
  );
}

/** @param {URLSearchParams} options @param {Answer} answer @param {string} option @param {string} label */
export function flag(options, answer, option, label) {
  const box = checkbox(label, options.has(option), (on) =>
    answer({ [option]: on ? ["true"] : [] }),
  );
  box.querySelector("input")?.setAttribute("data-key", option);
  return box;
}
