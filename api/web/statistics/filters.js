/** The filter in the address, and the controls that change it. */

import { here, remember } from "../core/address.js";
import { gql } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { button, field, select } from "../ui/controls.js";
import { tucked } from "../ui/parts.js";
import { later } from "../ui/states.js";
import { MODES } from "./numbers.js";
import { scopeOf } from "./scope.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Filter, Scope} from "./scope.js" */

const KEYS = [
  "game",
  "player",
  "season",
  "mode",
  "playerCount",
  "since",
  "until",
  "campaign",
  "ruleset",
];
const CHOICES = `{ players { id name } seasons { id name } statistics { games { name } }
  campaigns: records(filter: { ruleset: "moonsaga" }, first: 100) { items { id title game } } }`;
const SEATS = [1, 2, 3, 4, 5, 6, 7, 8];

/** @returns {Filter} */
function filterInAddress() {
  const given = [...here().query].filter(([key, value]) => KEYS.includes(key) && value);
  return Object.fromEntries(
    given.map(([key, value]) => [key, key === "playerCount" ? Number(value) : value]),
  );
}

/** @param {any} choices @param {boolean} byPlayer @param {() => void} changed */
function controls({ players, seasons, statistics, campaigns }, byPlayer, changed) {
  const filter = filterInAddress();
  /** @param {string} key @param {string} value */
  function set(key, value) {
    remember({ [key]: value });
    changed();
  }
  /** @param {string} label @param {string} key @param {[string, string][]} options */
  function choice(label, key, options) {
    const chosen = String(filter[key] ?? "");
    if (chosen && !options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
    return (
      options.length > 0 &&
      field(
        label,
        select([["", "All"], ...options], chosen, (value) => set(key, value)),
      )
    );
  }
  /** @param {string} label @param {string} key */
  function date(label, key) {
    // A year that is half typed is out of range.
    const onchange = () => input.validity.valid && set(key, input.value);
    const input = h("input", {
      type: "date",
      min: "1000-01-01",
      max: "9999-12-31",
      value: filter[key],
      onchange,
    });
    return field(label, input);
  }
  /** @param {any[]} items @returns {[string, string][]} */
  const named = (items) =>
    items
      .map(
        ({ id, name, title, game }) =>
          /** @type {[string, string]} */ ([id ?? name, name ?? title ?? game]),
      )
      .sort((a, b) => a[1].localeCompare(b[1]));
  return [
    choice("Game", "game", named(statistics.games)),
    byPlayer && choice("Player", "player", named(players)),
    choice("Season", "season", named(seasons)),
    choice("Campaign", "campaign", named(campaigns.items)),
    choice("Mode", "mode", Object.entries(MODES)),
    choice(
      "Seats",
      "playerCount",
      SEATS.map((seats) => [`${seats}`, `${seats}`]),
    ),
    choice("Ruleset", "ruleset", []),
    date("From", "since"),
    date("Until", "until"),
  ];
}

/**
 * The filters, and under them what `draw` makes of the chosen plays. It runs again on a change.
 * @param {(scope: Scope) => Promise<Child>} draw
 * @param {{byPlayer?: boolean, above?: (filter: Filter) => Child}} [options]
 */
export async function filtered(draw, { byPlayer = true, above = () => null } = {}) {
  const drawn = () => draw(scopeOf(filterInAddress()));
  // A filter that no longer holds, such as a deleted season, must leave the controls in reach.
  const [choices, first] = await Promise.all([gql(CHOICES), drawn().catch(() => later(drawn))]);
  const [top, state, fields] = [
    h("div", { class: "stack" }),
    h("span"),
    h("div", { class: "st-filters" }),
  ];
  const results = h("div", { class: "stack" }, first);
  const clear = button(
    "Clear the filters",
    () => {
      remember(Object.fromEntries(KEYS.map((key) => [key, null])));
      fill(fields, controls(choices, byPlayer, changed));
      fields.querySelector("select")?.focus();
      changed();
    },
    { kind: "quiet", small: true, icon: "close" },
  );

  function describe() {
    const filter = filterInAddress();
    const chosen = [...fields.querySelectorAll("label")].flatMap(
      ({ nextElementSibling: control, textContent }) => {
        const { value, selectedOptions } = /** @type {HTMLSelectElement} */ (control);
        return value ? [`${textContent}: ${selectedOptions?.[0].text ?? value}`] : [];
      },
    );
    fill(top, above(filter));
    fill(state, chosen.join(" · ") || "Filters");
    clear.hidden = !chosen.length;
  }
  function changed() {
    describe();
    fill(results, later(drawn));
  }

  fill(fields, controls(choices, byPlayer, changed));
  describe();
  const fold = tucked(state, fields, clear);
  fold.open = matchMedia("(min-width: 761px)").matches;
  return h("div", { class: "stack" }, top, h("div", { class: "st-fold no-print" }, fold), results);
}
