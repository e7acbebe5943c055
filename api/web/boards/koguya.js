/** Unsettled: Koguya: the map, the timeline, the vine pull and the explorers. */

import { fill, h } from "../core/dom.js";
import { capital, count } from "../core/words.js";
import { icon } from "../ui/icons.js";
import { badge, card } from "../ui/parts.js";
import {
  delta,
  die,
  div,
  facts,
  nameTag,
  ofKind,
  own,
  signed,
  small,
  span,
  sum,
  times,
} from "./drawing.js";
import { map, placeName, pulling, vine } from "./koguya/map.js";
import { destinations, placeCard } from "./koguya/place.js";

/** @import {Step} from "../core/types.js" */
/** @import {Aid, View} from "../ui/board.js" */

/** @type {Record<string, string>} */
const POINTERS = { north: "↑", east: "→", south: "↓", west: "←" };

/** @type {Record<string, string>} */
const TITLES = {
  node: "Reveal a node",
  luna: "Move LUNA",
  end: "End turn",
  time: "Advance time",
  win: "We won",
  lose: "We lost",
};

/** @param {any} state @param {Step} step @returns {Aid} */
export function aid({ nodes, hidden }, { verb }) {
  const first = verb === "node" && !Object.keys(nodes).length && !hidden.length;
  return {
    title: TITLES[verb],
    name: (value) =>
      value === "luna" ? "LUNA" : own(nodes, value) && `${nodes[value].name} (${value})`,
    help: verb === "node" ? { at: "x counts east, and y north." } : {},
    preset: first ? { at: ["0,0"] } : {},
  };
}

/** @param {View} view */
function timeline({ state, outcomes }) {
  const { time, timeline, trigger } = state;
  const left = (trigger - time + timeline) % timeline || timeline;
  const moved = ofKind(outcomes, "time-moved").length > 0;
  const spaces = times(timeline, (at) =>
    span(
      [
        at + 1 === trigger && "kg-trigger",
        at + 1 === time && "kg-now",
        at + 1 === time && moved && "kg-ticked",
      ],
      at + 1 === trigger ? icon("leaf") : at + 1,
    ),
  );
  return div(
    "kg-time",
    div(
      "spread",
      h("b", null, state.task ?? "Time"),
      span("", state.pull && !state.pull.over ? "The vines pull!" : `Vines pull in ${left}`),
    ),
    h(
      "div",
      {
        class: "kg-track",
        role: "img",
        "aria-label": `Time is on ${time} of ${timeline}, and the trigger on ${trigger}`,
      },
      spaces,
    ),
  );
}

/** @param {View} view @param {any} roll */
function rolled({ state, names }, { player, dice, result, by, path, distress }) {
  const way = state.directions[result];
  const settled = state.placing?.player !== player;
  const route =
    path.length > 1
      ? path.map((/** @type {string} */ at) => placeName(state, at)).join(" → ")
      : settled && "Stays put";
  return h(
    "li",
    null,
    div(
      "spread",
      nameTag(names, player),
      span("kg-roll", dice.map(die), h("b", null, way ? `${POINTERS[way]} ${way}` : "resists")),
    ),
    small(
      [by && `${by} made it ${result}`, route, distress && `${signed(distress)} distress`]
        .filter(Boolean)
        .join(" · "),
    ),
  );
}

/** @param {View} view */
function vinePull(view) {
  const { pull, directions } = view.state;
  const compass = [2, 3, 4, 5, 6].map((total) =>
    span(
      "",
      h("b", null, total),
      POINTERS[directions[total]] ?? "✕",
      small(directions[total] ?? "resist"),
    ),
  );
  const waiting = /** @type {string[]} */ (pull?.waiting ?? []).map((name) =>
    h("li", { class: "spread" }, nameTag(view.names, name), badge("To roll")),
  );
  return h(
    "section",
    { class: ["card stack", pulling(view) && "bd-changed"], "aria-label": "Vine pull" },
    div(
      "spread",
      h("h2", null, pull ? `Vine pull ${pull.number}` : "Vine pull"),
      pull && (pull.over ? badge("Over") : badge("Under way", "warn")),
    ),
    div("kg-compass", compass),
    pull &&
      h(
        "ol",
        { class: "list" },
        pull.rolls.map((/** @type {any} */ roll) => rolled(view, roll)),
        waiting,
      ),
  );
}

/** @param {View} view */
function explorers({ state, names, outcomes }) {
  const rows = names.map((name, seat) => {
    const { at, distress, endurance, discoveries } = state.players[name];
    const mine = outcomes.filter((outcome) => outcome.seat === seat);
    const finds = /** @type {any[]} */ (discoveries).map((found) =>
      badge(
        [
          icon(found.kind === "organic" ? "leaf" : "star"),
          found.name,
          span("unseen", `, ${found.kind}`),
        ],
        found.kind === "organic" ? "good" : "plain",
      ),
    );
    return h(
      "li",
      { class: "stack tight" },
      div(
        "spread",
        div("kg-who", nameTag(names, name), name === state.active && badge("Active", "good")),
        span(
          "kg-distress",
          delta(sum(ofKind(mine, "distress-changed").map(({ change }) => change))),
          " ",
          span("bd-figure", distress),
          small(" distress"),
        ),
      ),
      small(
        at ? placeName(state, at) : "Not yet on the map",
        endurance !== 0 && ` · endurance ${signed(endurance)}`,
      ),
      finds.length > 0 && div("row kg-finds", finds),
    );
  });
  const planet = [
    `Turn ${state.turn}`,
    state.luna && `LUNA on ${placeName(state, state.luna)}`,
    ...Object.entries(state.piles).map(
      ([pile, cards]) => cards !== null && `${capital(pile)}: ${count(cards, "card")}`,
    ),
  ];
  return card(null, h("ul", { class: "list", "aria-label": "Explorers" }, rows), facts(planet));
}

/** @param {View} view */
export function draw(view) {
  const { state, moves } = view;
  const [ground, detail] = [div("kg-ground"), div("stack")];
  const open = destinations(view);
  const revealing = state.placing?.needs === "node";
  /** @param {string | null} chosen */
  function show(chosen) {
    if (moves) moves.kept.choice = chosen;
    fill(
      ground,
      map(view, open, chosen, (at) => {
        show(at === chosen ? null : at);
        detail.scrollIntoView({ block: "nearest" });
      }),
    );
    fill(detail, chosen && placeCard(view, chosen));
  }
  if (Object.keys(state.nodes).length || state.hidden.length) {
    show(moves && revealing ? open[0] : (moves?.kept.choice ?? null));
    // A large map scrolls, so it opens on the explorer who is active.
    requestAnimationFrame(() => {
      const [pawn, frame] = [ground.querySelector(".kg-active"), ground].map((part) =>
        part?.getBoundingClientRect(),
      );
      if (pawn && frame)
        ground.scrollBy(pawn.x - frame.x - frame.width / 2, pawn.y - frame.y - frame.height / 2);
    });
  } else fill(ground, h("p", null, "No node is revealed yet."));
  const [pull, party] = [vinePull(view), explorers(view)];
  return div(
    "stack",
    div(
      "kg-planet",
      vine("west"),
      vine("east"),
      timeline(view),
      ground,
      moves &&
        Object.keys(state.nodes).length > 0 &&
        !revealing &&
        h(
          "p",
          { class: "kg-hint" },
          open.length > 0 && "Tap a ringed place to go there. ",
          "Tap any node to reveal one beside it.",
        ),
    ),
    detail,
    div("bd-columns kg-cards", pulling(view) ? [pull, party] : [party, pull]),
  );
}
