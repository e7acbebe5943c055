/** Moonrakers: Nomad: the sector map, the turn, and each captain's standing. */

import { h } from "../core/dom.js";
import { capital, count } from "../core/words.js";
import { badge, card, seatClass } from "../ui/parts.js";
import { delta, div, nameTag, ofKind, own, small, span, sum, times } from "./drawing.js";
import { map, placeName } from "./nomad/map.js";
import { contract, turn } from "./nomad/turn.js";

/** @import {Step} from "../core/types.js" */
/** @import {Aid, View} from "../ui/board.js" */

/** @param {View} view @param {number} seat @param {string} stock */
function change({ outcomes }, seat, stock) {
  const mine = outcomes.filter((outcome) => outcome.seat === seat);
  const settled = stock === "prestige" ? ofKind(mine, "prestige-settled") : [];
  return sum([
    ...ofKind(mine, "stock-changed").map((outcome) =>
      outcome.stock === stock ? outcome.change : 0,
    ),
    ...settled.map(({ before, after }) => after - before),
  ]);
}

/** @param {View} view @param {string} name @param {number} seat */
function captain(view, name, seat) {
  const { state, names, outcomes } = view;
  const held = state.players[name];
  const gained = ofKind(outcomes, "card-gained", "objective-fulfilled")
    .filter((outcome) => outcome.seat === seat)
    .map((outcome) => outcome.card?.name ?? outcome.name);
  /** @param {string} stock */
  const figure = (stock) =>
    span(
      "nm-stock",
      delta(change(view, seat, stock)),
      span("bd-figure", held[stock]),
      small(capital(stock)),
    );
  /** @param {string} title @param {string[]} cards */
  const kit = (title, cards) =>
    cards.length > 0 &&
    span(
      "nm-kit",
      span("eyebrow", title),
      cards.map((card) => span(["nm-item", gained.includes(card) && "bd-fresh"], card)),
    );
  const track = times(state.goal ?? 0, (at) => span(at < held.prestige ? "nm-earned" : ""));
  return h(
    "li",
    { class: ["nm-captain", seatClass(seat)] },
    div(
      "nm-who",
      nameTag(names, name),
      small(`${capital(placeName(held.at))} · ${count(held.objectives, "Objective")}`),
    ),
    figure("prestige"),
    figure("credits"),
    state.goal &&
      h(
        "div",
        {
          class: "nm-track",
          role: "img",
          "aria-label": `${held.prestige} of ${state.goal} Prestige`,
        },
        track,
      ),
    div(
      "nm-kits",
      kit("Parts", held.parts),
      held.excess_parts > 0 && badge(`${held.excess_parts} to scrap`, "warn"),
      kit("Crew", held.crew),
      kit("Fulfilled", held.fulfilled),
    ),
  );
}

/** @param {Record<string, string | number>} score */
const tally = (score) =>
  card(
    `Rank: ${score.rank}`,
    div(
      "spread",
      ["prestige", "credits", "parts", "crew", "total"].map((key) =>
        span("nm-stock", span("bd-figure", score[key]), small(capital(key))),
      ),
    ),
  );

/** @param {any} state @param {Step} step @returns {Aid} */
export function aid({ contract }, { actor, verb, choices }) {
  if (verb === "travel") return { name: placeName };
  if (verb === "end") return { title: "End turn" };
  const share = verb === "hazards" && contract && own(contract.shares, actor);
  // With fixed hazards no die is rolled, and only one face is on offer.
  if (!share || choices[0]?.arguments[0]?.values.length === 1) return {};
  const due = share.dice - (own(contract.rolls, actor)?.dice.length ?? 0);
  const dice = `${actor} has ${count(due, "die", "dice")} to roll. Tap the hazards on each.`;
  return due > 0 ? { help: { dice } } : {};
}

/** @param {View} view */
export function draw(view) {
  const { state, names, moves } = view;
  const travelling = moves?.steps.some(({ verb }) => verb === "travel");
  return div(
    "stack",
    div(
      "bd-columns nm-top",
      div(
        "nm-space",
        map(view),
        travelling && h("p", null, `Tap a ringed place to fly ${state.leader} there.`),
      ),
      div("stack", state.score && tally(state.score), turn(view), contract(view)),
    ),
    card(
      null,
      h(
        "ul",
        { class: "list", "aria-label": "Captains" },
        names.map((name, seat) => captain(view, name, seat)),
      ),
    ),
  );
}
