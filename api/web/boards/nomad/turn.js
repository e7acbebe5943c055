/** The turn under way: its event or vote, and the contract with its deal. */

import { h } from "../../core/dom.js";
import { count, listed } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { badge, card } from "../../ui/parts.js";
import { die, div, nameTag, ofKind, own, small, span } from "../drawing.js";
import { placeName } from "./map.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {View} from "../../ui/board.js" */

/** @type {[title: string, phases: string[]][]} */
const STAGES = [
  ["Event", ["event", "vote", "tie"]],
  ["Travel", ["travel"]],
  ["Deal", ["bargain"]],
  ["Attempt", ["attempt"]],
  ["Buy", ["buy"]],
];
/** @type {Record<string, string>} */
const RESULTS = { success: "Completed", failure: "Failed", base: "Given up" };
const REWARDS = {
  prestige: "Prestige",
  credits: "Credits",
  dice: "Dice",
  bonus: "Bonus",
  prototypes: "Proto.",
};

/** @param {string} title @param {boolean} fresh @param {Child[]} children */
const fact = (title, fresh, ...children) =>
  div(["nm-fact", fresh && "bd-fresh"], span("eyebrow", title), div("", ...children));

/** @param {View} view */
function ballots({ state, names }) {
  const rows = names.map((name) => {
    const yes = own(state.vote.votes, name);
    const said =
      yes === undefined
        ? badge("To vote")
        : yes === null
          ? badge("No vote")
          : yes
            ? badge([icon("check"), "Yes"], "good")
            : badge([icon("close"), "No"], "bad");
    return div("spread", nameTag(names, name), said);
  });
  return [fact("Vote", false, h("b", null, state.vote.policy)), div("stack tight", rows)];
}

/** @param {View} view */
export function turn(view) {
  const { state, names, outcomes } = view;
  const { event } = state;
  const stages = STAGES.map(([title, phases]) =>
    h("li", { "aria-current": phases.includes(state.phase) && "step" }, title),
  );
  return card(
    null,
    div(
      "spread",
      h(
        "h2",
        { class: "nm-turn" },
        state.rounds ? `Round ${state.turn} of ${state.rounds}` : `Turn ${state.turn}`,
      ),
      div("nm-leader", nameTag(names, state.leader), small("leads")),
    ),
    h("ol", { class: "nm-stages", "aria-label": "The turn" }, stages),
    fact(
      "Policy",
      ofKind(outcomes, "vote-settled").some(({ passed }) => passed),
      state.policy ? h("b", null, state.policy) : small("None in force"),
    ),
    event &&
      fact(
        "Event",
        ofKind(outcomes, "event-revealed").length > 0,
        h("b", null, event.name),
        event.to && small(` to ${placeName(event.to)}`),
      ),
    state.draft.length > 0 && fact("To pick", false, listed(state.draft)),
    state.vote && ballots(view),
  );
}

/** @param {View} view */
export function contract({ state, names, outcomes }) {
  if (!state.contract) return null;
  const { name, result, pool, shares, rolls, mercenary } = state.contract;
  const columns = Object.entries(REWARDS).filter(([key], at) => at < 3 || pool[key]);
  const changed = ofKind(outcomes, "ally-joined", "hazards-rolled", "dice-changed").map(
    ({ seat }) => names[seat],
  );
  /** @param {Child} who @param {Record<string, number>} share */
  const row = (who, share, classes = "") =>
    h(
      "tr",
      { class: classes },
      h("th", { scope: "row" }, who),
      columns.map(([key]) => h("td", null, share[key] || "–")),
    );
  const party = names.filter((player) => own(shares, player));
  const rows = party.map((player) => {
    const roll = own(rolls, player);
    const rolled =
      roll &&
      div(
        "nm-roll",
        roll.dice.map(die),
        roll.shields > 0 && small(icon("shield"), count(roll.shields, "Shield")),
      );
    return row(
      [nameTag(names, player), rolled],
      shares[player],
      changed.includes(player) ? "nm-changed" : "",
    );
  });
  const attempting = state.phase === "attempt" ? "Attempting" : "Bargaining";
  return h(
    "section",
    { class: "card stack tight", "aria-label": "Contract" },
    div(
      "spread",
      h("h2", null, name),
      result
        ? badge(RESULTS[result], result === "success" ? "good" : "bad")
        : badge(attempting, "warn"),
    ),
    h(
      "table",
      { class: "nm-deal" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td"),
          columns.map(([, title]) => h("th", null, title)),
        ),
      ),
      h(
        "tbody",
        null,
        row("On offer", pool, "nm-pool"),
        rows,
        mercenary && row("Mercenaries", mercenary),
      ),
    ),
  );
}
