/** An entry as the table and the replay both show it. */

import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { prose, seatClass, unbroken } from "./parts.js";

/**
 * @typedef {{line: string, outcomes: {text: string, notable: boolean, data: any}[],
 *   findings?: import("../core/types.js").Finding[]}} Entry
 */

/** The line, with its actor in their colour. @param {string} line @param {string[]} names */
export function lineOf(line, names) {
  const starts = names.filter((name) => line.startsWith(`${name} `));
  const [actor = ""] = starts.sort((a, b) => b.length - a.length);
  return h(
    "span",
    { class: "entry-line" },
    actor && h("bdi", { class: seatClass(names.indexOf(actor)) }, actor),
    line.slice(actor.length),
  );
}

/** A sentence ends with its rule's id, which is set apart. @param {string} text @param {string} [rule] */
const sentence = (text, rule) =>
  rule
    ? [...unbroken(text.replace(` (${rule})`, "")), " ", h("span", { class: "rule" }, rule)]
    : text;

/** What followed and why. @param {Entry} entry */
export function explanation({ outcomes, findings = [] }) {
  return h(
    "span",
    { class: "entry-outcomes" },
    outcomes.map(({ text, notable, data }) =>
      h(
        "span",
        { class: notable && "notable" },
        notable && [icon("star"), " "],
        sentence(text, data.rule),
      ),
    ),
    findings.map(({ message }) =>
      h("span", { class: "waived" }, icon("flag"), " Stands as played: ", prose(message)),
    ),
  );
}
