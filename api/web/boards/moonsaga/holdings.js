/** What the players hold, and how near each is to a Bonus Card. */

import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { badge, card } from "../../ui/parts.js";
import { div, nameTag, ofKind, ordinal, small, span, sum, times } from "../drawing.js";
import { bonus, facedown, faceup, token, trinket } from "./pieces.js";
import { seated } from "./sky.js";

/** @import {View} from "../../ui/board.js" */

const FOR_A_BONUS = 3;

/** @param {View} view @param {string} name @param {string[]} kinds */
const gained = ({ outcomes, names }, name, ...kinds) =>
  ofKind(outcomes, ...kinds).filter(({ seat }) => names[seat] === name);

/** @param {any} state @param {string[]} cards */
function abilities(state, cards) {
  const when = state.games.at(-1).victory ? "Abilities next game" : "Abilities in force";
  const texts = cards.map((card) =>
    state.faces[card].ability ? `${card} (${state.faces[card].ability})` : card,
  );
  return h(
    "p",
    { class: "ms-ability" },
    icon("star"),
    h("b", null, ` ${when}: `),
    texts.join(", "),
  );
}

/** @param {View} view @param {string} name */
function holding(view, name) {
  const { state, names } = view;
  /** @type {{cards: number, faceup: string[], facedown: number, bonus: string[], tokens: string[], abilities: string[], place: number | null}} */
  const held = state.players[name];
  const turned = gained(view, name, "card-claimed", "card-flipped").map(({ face }) => face.label);
  const prizes = sum(gained(view, name, "prizes-taken").map(({ cards }) => cards));
  /** @param {string} kind @param {string} type */
  const just = (kind, type) => gained(view, name, kind).some((outcome) => outcome.trinket === type);
  const pieces = [
    ...held.faceup.map((card) =>
      faceup(state.trinkets, card, state.faces[card], turned.includes(card)),
    ),
    ...held.bonus.map((type) => bonus(state.trinkets, type, just("bonus-collected", type))),
    ...times(held.facedown, (at) => facedown(at >= held.facedown - prizes)),
    ...held.tokens.map((type) => token(state.trinkets, type, just("token-picked", type))),
  ];
  return h(
    "li",
    { class: "ms-holding" },
    div(
      "ms-holder",
      div(
        "row",
        nameTag(names, name),
        held.place &&
          badge(
            [held.place === 1 && icon("crown"), ordinal(held.place)],
            held.place === 1 ? "warn" : "plain",
          ),
      ),
      span(
        "",
        span("bd-figure", held.cards),
        small(held.cards === 1 ? " Goal Card" : " Goal Cards"),
      ),
    ),
    div(
      "stack tight",
      div("ms-cards", pieces.length ? pieces : small("Nothing yet")),
      held.abilities.length > 0 && abilities(state, held.abilities),
    ),
  );
}

/** @param {View} view */
export const holdings = (view) =>
  div(
    "card ms-holdings",
    h(
      "ul",
      { class: "list", "aria-label": "Cards held" },
      seated(view).map((name) => holding(view, name)),
    ),
  );

/** @param {View} view @param {string} name @param {string} type */
function progress(view, name, type) {
  const { state } = view;
  const held = state.players[name].trinkets[type];
  const won = state.players[name].bonus.includes(type);
  const gone = seated(view).some((other) => state.players[other].bonus.includes(type));
  const fresh = gained(view, name, "card-claimed", "card-flipped", "token-picked").some((outcome) =>
    (outcome.face?.trinkets ?? [outcome.trinket]).includes(type),
  );
  return h(
    "td",
    null,
    span(
      ["ms-progress", fresh && "bd-fresh", won && "ms-won", gone && !won && "ms-beaten"],
      times(FOR_A_BONUS, (at) => trinket(state.trinkets, type, at < held)),
      held > FOR_A_BONUS && small(`+${held - FOR_A_BONUS}`),
      span("unseen", count(held, "trinket"), won && " and the Bonus Card"),
    ),
  );
}

/** @param {View} view */
export function race(view) {
  const { state, names } = view;
  /** @type {string[]} */
  const types = state.trinkets;
  const players = seated(view);
  const heads = types.map((type) => {
    const holder = players.find((name) => state.players[name].bonus.includes(type));
    return h("th", null, h("bdi", null, type), small(holder ? [icon("check"), holder] : "open"));
  });
  const rows = players.map((name) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, nameTag(names, name)),
      types.map((type) => progress(view, name, type)),
    ),
  );
  return card(
    "Toward the Bonus Cards",
    h(
      "table",
      { class: "ms-race" },
      h("thead", null, h("tr", null, h("td"), heads)),
      h("tbody", null, rows),
    ),
  );
}
