import { go } from "../core/address.js";
import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { may } from "../core/session.js";
import { count, listed } from "../core/words.js";
import { statisticsTabs } from "../statistics/layout.js";
import { askTerms, extentOf, TERMS } from "../statistics/season-forms.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { pageHead } from "../ui/parts.js";
import { empty } from "../ui/states.js";

/** @param {any} season */
function tile(season) {
  /** @type {any[]} */
  const leaders = season.table.filter((/** @type {any} */ { rank }) => rank === 1);
  const top = leaders.length
    ? `Top: ${listed(leaders.map(({ player }) => player.name))}, with ${count(leaders[0].points, "point")}`
    : "No plays yet";
  return h(
    "a",
    { class: "card tile", href: `#/seasons/${season.id}` },
    icon("crown"),
    h(
      "span",
      null,
      h("strong", null, season.name),
      h("small", null, extentOf(season)),
      h("small", null, top),
    ),
  );
}

export default async function seasons() {
  const data = await gql(`{ seasons { ${TERMS} table { rank points player { name } } } }`);
  const create = () => askTerms(null, (id) => go(`/seasons/${id}`));
  return [
    pageHead(
      "Seasons",
      "A stretch of plays, with points and a league table.",
      may("ARBITER") && button("New season", create, { kind: "primary", icon: "plus" }),
    ),
    statisticsTabs("seasons"),
    data.seasons.length
      ? h("div", { class: "grid" }, data.seasons.toReversed().map(tile))
      : empty(
          "No seasons yet",
          "An arbiter can begin one for a year, for a game, or for chosen records.",
        ),
  ];
}
