/** Each game's own figures, which come from its moves. */

import { here, remember } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { rulesets } from "../core/rulesets.js";
import { capital } from "../core/words.js";
import { chip } from "../ui/controls.js";
import { prose, table, tucked } from "../ui/parts.js";
import { empty, later } from "../ui/states.js";
import { barChart, rateChart } from "./bars.js";
import { heatMap } from "./heat-map.js";
import { firstFew, packed, panel } from "./layout.js";
import { decimal, percent, RATE } from "./numbers.js";

/** @import {Scope, Step} from "./scope.js" */

export const FIELDS = "measures { key ruleset }";
const LINE = `labels amount of mean rate { ${RATE} } player { id name } other { id name }`;

/** @param {any} line */
const nameOf = ({ labels, other }) =>
  capital([other && `with ${other.name}`, ...labels].filter(Boolean).join(", ") || "all");

/** @param {string} key @param {string} list @param {any} line @returns {Step[]} */
function stepsTo(key, list, { labels, player, other }) {
  const people = {
    ...(player && { player: { id: player.id } }),
    ...(other && { other: { id: other.id } }),
  };
  return [
    [`measures(keys: ["${key}"])`, { key }],
    [list, { labels, ...people }],
  ];
}

/** @param {Scope} scope @param {any} measure */
function measurePanel(scope, { key, title, definition, kind, totals, lines }) {
  const own = Boolean(scope.filter.player) && lines.length > 0;
  // Who allies with whom is lost in a total.
  const list = own || lines[0]?.other ? "lines" : "totals";
  /** @type {any[]} */
  const shown = list === "lines" ? lines : totals;
  /** @param {string} list @param {any} line @returns {(text: import("../core/dom.js").Child) => Node} */
  const lead = (list, line) => (text) =>
    scope.figure(text, `${title}: ${nameOf(line)}`, ...stepsTo(key, list, line));
  const rows = shown.map((line) => ({
    label: line.other ? `${line.player.name} with ${line.other.name}` : nameOf(line),
    rate: line.rate,
    value: line.mean ?? line.amount,
    note: kind === "MEAN" ? `of ${line.of}` : undefined,
    lead: lead(list, line),
  }));
  /** @param {any} line */
  const written = ({ rate, mean, amount, of }) => [
    h("b", null, rate ? percent(rate.value) : decimal(mean ?? amount, 2)),
    " ",
    h("small", null, rate ? `${amount}/${of}` : of !== null && `of ${of}`),
  ];
  if (!shown.length) return null;
  return panel(
    [
      title,
      scope.filter.player && [": ", h("bdi", null, own ? lines[0].player.name : "the whole table")],
    ],
    scope.csv(key),
    prose(definition),
    ...(key === "tigris-placements"
      ? [later(() => heatMap(scope, shown, (line) => stepsTo(key, list, line)))]
      : [
          firstFew(rows, 12, (some) => (kind === "RATE" ? rateChart : barChart)(title, some)),
          list === "totals" &&
            lines.length > 0 &&
            tucked(
              "By player",
              firstFew(lines, 30, (some) =>
                table(
                  `${title} by player`,
                  ["Player", "Of", "#Figure"],
                  some.map((/** @type {any} */ line) => [
                    scope.player(line.player),
                    nameOf(line),
                    lead("lines", line)(written(line)),
                  ]),
                ),
              ),
            ),
        ]),
  );
}

/** @param {Scope} scope @param {string[]} keys */
async function measuresOf(scope, keys) {
  const whose = scope.filter.player ? `(player: ${JSON.stringify(scope.filter.player)})` : "";
  const { measures } = await scope.ask(`measures(keys: ${JSON.stringify(keys)}) {
    key title definition kind totals { ${LINE} } lines${whose} { ${LINE} } }`);
  return packed(measures.map((/** @type {any} */ measure) => measurePanel(scope, measure)));
}

/** @param {Scope} scope @param {{measures: {key: string, ruleset: string}[]}} data */
export async function draw(scope, { measures }) {
  const games = (await rulesets()).filter(({ name }) =>
    measures.some(({ ruleset }) => ruleset === name),
  );
  if (!games.length) {
    return empty(
      "No moves to count",
      "Finish a game that is recorded move by move, and its own figures appear here.",
    );
  }
  const [chooser, holder] = [
    h("div", { class: "row", role: "group", "aria-label": "Figures of" }),
    h("div", { class: "stack" }),
  ];
  /** @param {string} chosen */
  function choose(chosen) {
    fill(
      chooser,
      games.map(({ name }) =>
        chip(capital(name), name === chosen, () => {
          remember({ of: name });
          fill(holder, later(choose(name)));
        }),
      ),
    );
    return () =>
      measuresOf(
        scope,
        measures.filter(({ ruleset }) => ruleset === chosen).map(({ key }) => key),
      );
  }
  const first = games.find(({ name }) => name === here().query.get("of")) ?? games[0];
  fill(holder, await choose(first.name)());
  return [chooser, holder];
}
