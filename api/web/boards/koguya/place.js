/** A tapped place: what it says, and what can be done there now. */

import { h } from "../../core/dom.js";
import { capital, listed, quote, unquote } from "../../core/words.js";
import { button } from "../../ui/controls.js";
import { tucked } from "../../ui/parts.js";
import { div, signed, small, span } from "../drawing.js";
import { placeName } from "./map.js";

/** @import {Step} from "../../core/types.js" */
/** @import {View} from "../../ui/board.js" */

/** @type {Record<string, ((actor: string) => string) | undefined>} */
const GOING = {
  place: (actor) => `Place ${actor} here`,
  move: (actor) => `Move ${actor} here`,
  luna: () => "Move LUNA here",
  plunge: () => "Plunge LUNA here",
  swing: (actor) => `Swing ${actor} here`,
};
const WAYS = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };

/** @param {Step} step @param {string} name */
const values = (step, name) =>
  step.choices[0]?.arguments.find((given) => given.name === name)?.values ?? [];

/** @param {string} at */
function around(at) {
  const [x, y] = at.split(",").map(Number);
  return Object.entries(WAYS).map(([way, [dx, dy]]) => ({ way, beside: `${x + dx},${y + dy}` }));
}

/** Where the awaited steps lead. @param {View} view @returns {string[]} */
export const destinations = ({ state, moves }) =>
  state.placing?.to ??
  (moves?.steps ?? []).flatMap((step) =>
    step.side ? [] : values(step, step.verb === "start" ? "at" : "to"),
  );

/** @param {any} state @param {string} at */
function printed(state, at) {
  const { tunnels = [], entry = null } = state.nodes[at] ?? {};
  const may = entry?.optional ? "may be" : "is";
  const edges = /** @type {any[]} */ (state.edges).filter(({ between }) => between.includes(at));
  return [
    tunnels.length > 0 && `Tunnels: ${listed(tunnels)}.`,
    entry?.distress && `On entering: ${signed(entry.distress)} distress.`,
    entry?.to && `Whoever enters ${may} placed on ${entry.to}.`,
    entry?.leap && `Whoever enters ${may} placed ${entry.leap} away.`,
    entry?.text,
    ...edges.map(
      ({ name, between, blocks, distress }) =>
        `${name}, toward ${between[between[0] === at ? 1 : 0]}${blocks ? ": no way through" : distress ? `: ${signed(distress)} distress` : ""}.`,
    ),
  ].filter(Boolean);
}

/** @param {View} view @param {Step} step @param {string} at */
function offers({ state, moves }, step, at) {
  /** @param {string} words @param {string} rest */
  const enter = (words, rest) =>
    button(words, () => moves?.submit(`${step.prefix} ${rest}`), {
      kind: step.side ? undefined : "primary",
    });
  const going = GOING[step.verb]?.(step.actor);
  if (going && values(step, "to").includes(at)) {
    const riders = values(step, "with").map(unquote);
    return [
      enter(going, at),
      ...riders.map((rider) => enter(`${going} with ${rider}`, `${at} with=${quote(rider)}`)),
    ];
  }
  if (step.verb === "start" && state.nodes[at]) {
    return values(step, "piece").map((piece) =>
      enter(`Start ${piece === "luna" ? "LUNA" : unquote(piece)} here`, `${piece} ${at}`),
    );
  }
  if (step.verb === "node" && !state.nodes[at]) {
    return [
      button("Reveal this node", () => moves?.prefill(step, { at: [at] }), {
        kind: step.side ? undefined : "primary",
      }),
    ];
  }
  if (step.verb === "void" && values(step, "at").includes(at))
    return [enter("No node can be here", at)];
  if (step.verb !== "hidden" || !state.nodes[at]) return [];
  return around(at)
    .filter(({ beside }) => !state.nodes[beside] && !state.hidden.includes(beside))
    .map(({ way, beside }) => enter(`Hidden place to the ${way}`, beside));
}

/** A new node by its direction, so that nobody works out its coordinates. @param {View} view @param {string} at */
function revealing({ state, moves }, at) {
  const step = moves?.steps.find(({ verb, side }) => verb === "node" && side);
  if (!step || !state.nodes[at]) return null;
  const ways = around(at)
    .filter(({ beside }) => !state.nodes[beside])
    .map(({ way, beside }) =>
      button(capital(way), () => moves?.prefill(step, { at: [beside] }), { small: true }),
    );
  const title = "Reveal a node to the";
  return (
    ways.length > 0 &&
    h(
      "div",
      { class: "stack tight", role: "group", "aria-label": title },
      span("eyebrow", title),
      div("row", ways),
    )
  );
}

/** @param {View} view @param {string} at */
export function placeCard(view, at) {
  const steps = view.moves?.steps ?? [];
  const [main, side] = [false, true].map((aside) =>
    steps.filter((step) => step.side === aside).flatMap((step) => offers(view, step, at)),
  );
  return h(
    "section",
    { class: "card stack tight", "aria-label": "The chosen place" },
    div(
      "spread",
      h("h2", null, capital(placeName(view.state, at))),
      view.state.nodes[at] && small(at),
    ),
    printed(view.state, at).map((text) => h("p", null, text)),
    main.length > 0 && div("row", main),
    revealing(view, at),
    side.length > 0 &&
      (main.length || view.state.nodes[at]
        ? tucked("More here", div("row", side))
        : div("row", side)),
  );
}
