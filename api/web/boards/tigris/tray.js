/** The pieces and answers to choose from, beside the board. */

import { h } from "../../core/dom.js";
import { capital } from "../../core/words.js";
import { chip } from "../../ui/controls.js";
import { div, small, span } from "../drawing.js";
import { catastrophe, colourOf, COLOURS, KINDS, leader, loose, monument, tile } from "./pieces.js";
import { allowed, stepFor } from "./plan.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Step} from "../../core/types.js" */
/** @import {View} from "../../ui/board.js" */
/** @import {Draft} from "./plan.js" */
/** @typedef {{view: View, steps: Step[], draft: Draft, choose: (draft: Draft) => void}} Hands */

/** @param {string} name @param {Child} face @param {boolean} pressed @param {() => void} tap */
const pick = (name, face, pressed, tap, key = name) =>
  h(
    "button",
    {
      type: "button",
      class: "te-pick",
      "aria-label": name,
      title: name,
      "aria-pressed": pressed,
      "data-key": key,
      onclick: tap,
    },
    face,
  );

/** @param {string | number} text */
const corner = (text) => h("span", { class: "te-count", "data-text": text });

/** @param {string} title @param {Child[]} children */
const shelf = (title, ...children) =>
  h(
    "div",
    { class: "te-shelf", role: "group", "aria-label": title },
    span("eyebrow", title),
    div("te-picks", ...children),
  );

/** @param {Hands} hands */
function swapping({ steps, draft, choose }) {
  const { tiles = [] } = draft;
  const picks = allowed(stepFor(steps, "swap"), "tiles").map((value, place) => {
    if (!KINDS[value])
      return pick(value, value, draft.what === value, () => choose({ verb: "swap", what: value }));
    const others = tiles.filter((other) => other !== place);
    const toggled = tiles.includes(place) ? others : [...others, place];
    return pick(
      capital(KINDS[value].tile),
      loose(tile(value)),
      tiles.includes(place),
      () => choose({ verb: "swap", tiles: toggled }),
      `swap ${place}`,
    );
  });
  return shelf("Tiles to swap", picks);
}

/** @param {Hands} hands */
function actions(hands) {
  const { view, steps, draft, choose } = hands;
  const { actor } = steps[0];
  const { hand, catastrophes, leaders } = view.state.players[actor];
  /** @param {string} verb @param {string | undefined} what @param {string} name @param {Child} face */
  const piece = (verb, what, name, face) => {
    const held = draft.verb === verb && draft.what === what;
    return pick(capital(name), face, held, () => choose(held ? {} : { verb, what, at: draft.at }));
  };
  /** @param {string} verb @param {string} name @param {string} [what] */
  const other = (verb, name, what) =>
    stepFor(steps, verb) &&
    chip(name, draft.verb === verb, () => choose(draft.verb === verb ? {} : { verb, what }));
  const tiles = COLOURS.map((colour) => {
    const held = hand && [...hand].filter((letter) => colourOf(letter) === colour).length;
    const button = piece("tile", colour, KINDS[colour].tile, [
      loose(tile(colour)),
      hand && corner(held),
    ]);
    button.disabled = held === 0 || !stepFor(steps, "tile");
    if (hand) button.setAttribute("aria-description", `${held} in hand`);
    return button;
  });
  const lifted = ["leader", "withdraw"].includes(draft.verb ?? "") && leaders[draft.what ?? ""];
  return div(
    "te-tray",
    draft.verb === "swap"
      ? swapping(hands)
      : shelf(
          hand && actor === view.me ? "Your hand" : "Tiles",
          tiles,
          stepFor(steps, "catastrophe") &&
            piece("catastrophe", undefined, "catastrophe", [
              loose(catastrophe()),
              corner(catastrophes),
            ]),
        ),
    shelf(
      "Leaders",
      COLOURS.map((colour) =>
        piece("leader", colour, KINDS[colour].leader, [
          loose(leader(colour, view.names, actor)),
          leaders[colour] && corner(leaders[colour]),
        ]),
      ),
    ),
    div(
      "row",
      other("swap", "Swap"),
      other("pass", "Pass"),
      lifted && other("withdraw", "Withdraw", draft.what),
    ),
  );
}

/** @param {Hands} hands */
export function tray(hands) {
  const { view, steps, draft, choose } = hands;
  const [step] = steps;
  /** @param {string} what @param {string} name @param {Child} face */
  const answer = (what, name, face) =>
    pick(name, face, draft.what === what, () => choose({ ...draft, what }));
  const spaces = allowed(step, "at").map((at) =>
    pick(at, at, draft.at === at, () => choose({ ...draft, at })),
  );
  switch (step.verb) {
    case "commit": {
      const { kind, colour } = view.state.conflict;
      return shelf(
        `${capital(KINDS[kind === "war" ? colour : "red"].tile)}s to commit`,
        allowed(step, "count").map((n) => answer(n, n, n)),
      );
    }
    case "war":
      return shelf(
        "The war to fight first",
        allowed(step, "colour").map((colour) =>
          answer(colour, `${capital(KINDS[colour].leader)}s`, [
            loose(tile(colour)),
            small(`${KINDS[colour].leader}s`),
          ]),
        ),
      );
    case "monument":
      return div(
        "te-tray",
        shelf(
          "Monument",
          allowed(step, "monument").map((name) =>
            answer(name, capital(name), name === "none" ? "None" : loose(monument(name), null, 78)),
          ),
        ),
        spaces.length > 1 && shelf("Its top left space", spaces),
      );
    case "treasure":
      return shelf("The treasure to take", spaces);
    default:
      return actions(hands);
  }
}
