/** Playing on the board. A tap only aims: nothing is entered before the move is confirmed. */

import { fill, h, svg } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { button } from "../../ui/controls.js";
import { disc, div, nameTag, path, placed, slab, small } from "../drawing.js";
import { contents, HEIGHT, leadersOf, WIDTH } from "./land.js";
import * as piece from "./pieces.js";
import { legalSpaces, opening, plan } from "./plan.js";
import { cellsWith, centre, markAt, nameOf, SIDE, toward, WAYS } from "./spaces.js";
import { tray } from "./tray.js";

/** @import {Step} from "../../core/types.js" */
/** @import {View} from "../../ui/board.js" */
/** @import {Draft} from "./plan.js" */

const ARROWS = ["Right", "Down", "Left", "Up"];
const AIMED = [undefined, "tile", "leader", "catastrophe"];

/** @type {Record<string, string>} */
const HINTS = {
  tile: "Tap a dotted space.",
  leader: "Tap a dotted space.",
  catastrophe: "Tap a dotted space.",
  swap: "Choose the tiles to give up.",
  commit: "Choose how many, even if none.",
  war: "Choose a war.",
  monument: "Choose a monument, or none.",
  treasure: "Choose a treasure.",
};

/** The piece where it would go. @param {View} view @param {string} actor @param {Draft} draft */
function ghost({ names }, actor, { verb, what, at }) {
  if (!at || what === "none") return null;
  if (verb === "monument") {
    return placed(
      centre(at, 1),
      null,
      what && piece.monument(what),
      slab("te-aim-edge", 84, 84, 8),
      slab("te-aim", 84, 84, 8),
    );
  }
  const [x, y] = centre(at);
  return [
    path(
      "te-sights",
      `M${x} 0V${y - 24}M${x} ${y + 24}V${HEIGHT}M0 ${y}H${x - 24}M${x + 24} ${y}H${WIDTH}`,
    ),
    placed(
      [x, y],
      null,
      verb === "tile" && what && piece.tile(what),
      verb === "leader" && what && piece.leader(what, names, actor),
      verb === "catastrophe" && piece.catastrophe(),
      slab("te-aim-edge", 46, 46, 9),
      slab("te-aim", 46, 46, 9),
    ),
  ];
}

/** @param {any} state @param {Draft} draft @param {string[]} legal */
function caution(state, { verb, at }, legal) {
  if (!at || !verb || !AIMED.includes(verb)) return null;
  if (!legal.includes(at)) return "The rules do not allow this space.";
  const near = new Set(WAYS.map((way) => markAt(state.kingdoms, toward(at, way))));
  near.delete(".");
  return verb === "tile" && near.size > 1 ? "This connects two kingdoms." : null;
}

/**
 * @param {View} view @param {Step[]} steps Of one player. @param {Element} scene
 * @returns {{layer: Element, panel: Element}} What lies over the board, and what stands beside it.
 */
export function controls(view, steps, scene) {
  const { actor } = steps[0];
  const kept = view.moves?.kept ?? {};
  /** @type {Draft} */
  let draft = kept.choice ?? opening(steps);
  const marks = svg("g", { "aria-hidden": true });
  const panel = h("section", { class: "card te-controls", "aria-label": "Your move" });

  /** @param {string} at */
  function aim(at) {
    const mine = leadersOf(view).find((leader) => leader.at === at && leader.name === actor);
    if (!AIMED.includes(draft.verb)) {
      if (legalSpaces(steps, draft).includes(at)) choose({ ...draft, at });
    } else if (mine && !draft.verb) choose({ verb: "leader", what: mine.colour });
    else choose({ ...draft, at });
  }

  /** One space is in the tab order, and the arrow keys go from it. @param {string} at */
  const hit = (at) =>
    placed(
      centre(at),
      {
        class: "te-space",
        role: "button",
        tabindex: -1,
        "data-key": `space ${at}`,
        onclick: () => aim(at),
        onkeydown(/** @type {KeyboardEvent} */ event) {
          const way = WAYS[ARROWS.indexOf(event.key.replace("Arrow", ""))];
          if (way) spaces.get(toward(at, way))?.focus();
          else if (event.key === "Enter" || event.key === " ") aim(at);
          else return;
          event.preventDefault();
        },
      },
      slab("", SIDE, SIDE),
    );
  const spaces = new Map(
    cellsWith(view.state.terrain, ".~TB")
      .map(nameOf)
      .map((at) => [at, hit(at)]),
  );

  /** The aimed space, large, with a way to shift it by one. @param {string} at */
  function lens(at) {
    const [x, y] = centre(at);
    const nudges = WAYS.map((way, index) =>
      button(ARROWS[index], () => choose({ ...draft, at: toward(at, way) }), {
        icon: "next",
        iconOnly: true,
      }),
    );
    const viewBox = `${x - 1.5 * SIDE} ${y - 1.5 * SIDE} ${3 * SIDE} ${3 * SIDE}`;
    return div(
      "te-lens",
      svg("svg", { viewBox, "aria-hidden": true }, scene.cloneNode(true), marks.cloneNode(true)),
      nudges,
    );
  }

  /** @param {Draft} next */
  function choose(next) {
    draft = kept.choice = next;
    const legal = legalSpaces(steps, draft);
    const move = plan(steps, draft);
    const dots = legal.map((at) =>
      disc("te-legal", 5.5, ...centre(at, draft.verb === "monument" ? 1 : 0.5)),
    );
    fill(marks, dots, ghost(view, actor, draft));
    const entry = draft.at ?? legal[0] ?? "H6";
    for (const [at, space] of spaces) {
      space.tabIndex = at === entry ? 0 : -1;
      space.ariaLabel = `${at}: ${contents(view, at)}${legal.includes(at) ? ", legal" : ""}`;
    }
    const confirm = () => {
      choose(opening(steps));
      if (move) view.moves?.submit(move.line);
    };
    const warning = caution(view.state, draft, legal);
    const hint =
      HINTS[draft.verb ?? ""] ??
      (draft.at
        ? `Choose a piece for ${draft.at}.`
        : `${count(view.state.actions, "action")} left. Choose a piece.`);
    fill(
      panel,
      div(
        "te-confirm",
        move
          ? button(move.words, confirm, {
              kind: warning && !legal.includes(draft.at ?? "") ? "danger" : "primary",
            })
          : [nameTag(view.names, actor), small(hint)],
      ),
      warning && h("p", { class: "te-caution", role: "status" }, warning),
      draft.at && draft.verb && AIMED.includes(draft.verb) && lens(draft.at),
      tray({ view, steps, draft, choose }),
    );
  }

  choose(draft);
  return { layer: svg("g", null, marks, [...spaces.values()]), panel };
}
