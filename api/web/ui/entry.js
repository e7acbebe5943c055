/** An entry as the table and the replay both show it. */

import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { prose, ruleLink, seatClass } from "./parts.js";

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

/** What followed and why. @param {Entry} entry @param {string} [ruleset] To link to its rules. */
export function explanation({ outcomes, findings = [] }, ruleset) {
  return h(
    "span",
    { class: "entry-outcomes" },
    outcomes.map(({ text, notable, data }) =>
      h(
        "span",
        { class: notable && "notable" },
        notable && [icon("star"), " "],
        text,
        ruleset && data.rule && !text.includes(data.rule) && [" ", ruleLink(ruleset, data.rule)],
      ),
    ),
    findings.map(({ message }) =>
      h("span", { class: "waived" }, icon("flag"), " Stands as played: ", prose(message)),
    ),
  );
}
