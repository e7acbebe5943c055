import { h } from "../core/dom.js";
import { rulesets } from "../core/rulesets.js";
import { capital } from "../core/words.js";
import { ruleLink } from "../ui/parts.js";
import { empty } from "../ui/states.js";
import { barChart } from "./bars.js";
import { firstFew, packed, panel } from "./layout.js";
import { listedFigure } from "./scope.js";

/** @import {Child} from "../core/dom.js" */

export const FIELDS = `disputes { statuses { status count recordIds }
  decisions { decision count overturned recordIds }
  disputedRules { rule text count recordIds } waivedRules { rule text count recordIds } }`;

/** @param {import("./scope.js").Scope} scope @param {any} data */
export async function draw(scope, { disputes }) {
  const games = await rulesets();
  /** @param {any} line */
  function ruleLabel({ rule, text }) {
    const game = games.find(({ rules }) => rules.some(({ id }) => id === rule));
    return [game ? ruleLink(game.name, rule) : rule, h("small", { class: "st-rule" }, text)];
  }
  /** @param {string} title @param {string} about @param {any[]} lines */
  function counts(title, about, lines) {
    const rows = lines
      .filter(({ count }) => count)
      .map((line) => {
        const name = line.rule ?? capital((line.status ?? line.decision).toLowerCase());
        return {
          label: line.rule ? ruleLabel(line) : name,
          value: line.count,
          note: line.overturned ? `${line.overturned} overturned` : undefined,
          lead: (/** @type {Child} */ text) =>
            listedFigure(text, `${title}: ${name}`, line.recordIds),
        };
      });
    return (
      rows.length > 0 &&
      panel(
        title,
        scope.csv("disputes"),
        about,
        firstFew(rows, 8, (shown) => barChart(title, shown)),
      )
    );
  }
  const panels = [
    counts("Disputes", "In unfinished records too.", disputes.statuses),
    counts("How rulings went", "An entry that stands was left as written.", disputes.decisions),
    counts(
      "Most disputed rules",
      "The rules worth reading out before a game.",
      disputes.disputedRules,
    ),
    counts("Most waived rules", "Broken at the table, and left as played.", disputes.waivedRules),
  ];
  return panels.some(Boolean)
    ? packed(panels)
    : empty("All agreed", "Nothing here has been disputed, waived or ruled on.");
}
