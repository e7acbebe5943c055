import { may } from "../core/session.js";
import * as disputes from "../statistics/disputes.js";
import { filtered } from "../statistics/filters.js";
import * as games from "../statistics/games.js";
import { statisticsTabs } from "../statistics/layout.js";
import * as moves from "../statistics/moves.js";
import * as overview from "../statistics/overview.js";
import * as players from "../statistics/players.js";
import { linkButton } from "../ui/controls.js";
import { pageHead } from "../ui/parts.js";
import { empty } from "../ui/states.js";

/** @import {Scope} from "../statistics/scope.js" */

/** @type {Map<string, {FIELDS: string, draw: (scope: Scope, data: any, redraw: () => unknown) => any}>} */
const VIEWS = new Map(Object.entries({ overview, players, games, moves, disputes }));

/** @param {Scope} scope */
const nothing = ({ filter }) =>
  Object.keys(filter).length
    ? empty("No play matches", "Try fewer filters.")
    : empty(
        "No plays yet",
        "Charts appear as soon as one game has finished.",
        may("PLAYER") && linkButton("Record a result", "#/new/result", { kind: "primary" }),
        may("ARBITER") && linkButton("Import your history", "#/import"),
      );

/** @param {import("../core/router.js").Visit} visit */
export default async function statistics({ query, redraw }) {
  const wanted = query.get("view") ?? "";
  const [name, view] = VIEWS.has(wanted)
    ? [wanted, VIEWS.get(wanted) ?? overview]
    : ["overview", overview];
  /** @param {Scope} scope */
  async function draw(scope) {
    const data = await scope.ask(`plays ${view.FIELDS}`);
    return data.plays || view === disputes ? view.draw(scope, data, redraw) : nothing(scope);
  }
  return [
    pageHead("Statistics", "As ruled. Tap a figure to see its records."),
    await filtered(draw, { above: (filter) => statisticsTabs(name, filter) }),
  ];
}
