/** The sectors, the lanes between them, and the ships. */

import { newId, svg, tappable } from "../../core/dom.js";
import { capital, listed } from "../../core/words.js";
import { seatClass } from "../../ui/parts.js";
import { arrow, disc, label, mark, ofKind, path, placed, slab, stars } from "../drawing.js";

/** @import {View} from "../../ui/board.js" */
/** @import {Point} from "../drawing.js" */

/** @type {Point} */
const SIZE = [360, 330];
/** @type {Record<string, Point>} */
const PLACES = {
  komek: [60, 62],
  henko: [300, 62],
  ventus: [300, 256],
  magnomi: [60, 256],
  sorelia: [180, 92],
  base: [180, 218],
};
const ORBIT = 39;

/** @param {string} place */
export const placeName = (place) => (place === "base" ? "the base" : capital(place));

/** @param {string} place @param {boolean} locked */
function body(place, locked) {
  if (place === "base") {
    return [
      path("nm-spokes", "M-24 0h48M0-24v48"),
      disc("nm-hoop", 19),
      path("nm-hub", "M0-11l9.5 5.5v11L0 11l-9.5-5.5v-11z"),
    ];
  }
  return [
    disc("nm-glow", 30),
    disc("nm-planet", 25),
    path("nm-bands", "M-22-9q10 5 22 0t20-3M-23 7q14 6 26 1t20-1M-13 18q9 3 20 0"),
    path("nm-shade", "M14-20.7A25 25 0 11-20.7 14A29 29 0 0014-20.7z"),
    locked && [
      disc("nm-veil", 25),
      path("nm-shackle", "M-5-3v-4a5 5 0 0110 0v4"),
      placed([0, 3], null, slab("nm-lock", 17, 13, 2)),
    ],
  ];
}

/** The line that a tap on a place would enter. @param {View} view @param {string} place */
function course({ moves }, place) {
  const step = moves?.steps.find(({ verb }) => verb === "travel");
  const open = place === "base" || step?.choices[0].arguments[0].values.includes(place);
  if (!step || !open) return null;
  return place === "base"
    ? moves?.steps.find(({ verb }) => verb === "stay")?.prefix
    : `${step.prefix} ${place}`;
}

/** @param {View} view @param {string} place */
function sector(view, place) {
  const { state, moves } = view;
  const { colour, contracts } = state.map[place];
  const locked = place === "sorelia" && state.sorelia === "locked";
  const line = course(view, place);
  return placed(
    PLACES[place],
    { class: colour && `nm-${colour}` },
    state.sector === place && disc("nm-mission", 33),
    body(place, locked),
    label("nm-name", capital(place), 0, place === "base" ? 50 : 44),
    label("nm-kind", contracts ?? (place === "sorelia" ? state.sorelia : ""), 0, 58),
    line &&
      svg("circle", {
        class: "nm-open",
        r: 33,
        ...tappable(`Fly to ${placeName(place)}`, () => moves?.submit(line)),
      }),
  );
}

/** Ships fan out over their planet. @param {View} view @param {string} name @param {number} seat */
function ship({ state, names, outcomes }, name, seat) {
  const { at } = state.players[name];
  const fleet = names.filter((other) => state.players[other].at === at);
  const angle = (fleet.indexOf(name) - (fleet.length - 1) / 2) * 0.68;
  const [x, y] = PLACES[at];
  return placed(
    [x + ORBIT * Math.sin(angle), y - ORBIT * Math.cos(angle) + 3],
    { class: seatClass(seat) },
    ofKind(outcomes, "ship-moved").some((move) => move.seat === seat) && disc("nm-arrived", 17),
    name === state.leader && path("nm-flame", "M-5 10l5 11 5-11z"),
    path("nm-ship", "M0-16C7-11 9-4 8 3l5 9-8-2h-10l-8 2 5-9C-9-4-7-11 0-16z"),
    mark("nm-pilot", names, name),
  );
}

/** @param {View} view */
export function map(view) {
  const { state, names, outcomes } = view;
  const places = Object.keys(PLACES);
  const lanes = places.flatMap((from) =>
    /** @type {string[]} */ (state.map[from].borders)
      .filter((to) => from < to)
      .map((to) =>
        path(
          ["nm-lane", state.map[from].contracts && state.map[to].contracts && "nm-ring"],
          `M${PLACES[from]}L${PLACES[to]}`,
        ),
      ),
  );
  const flights = ofKind(outcomes, "ship-moved").filter(({ origin, to }) => origin !== to);
  const nebula = newId();
  return svg(
    "svg",
    {
      class: "nm-map",
      viewBox: `0 0 ${SIZE.join(" ")}`,
      role: "group",
      "aria-label": `The sectors: ${listed(names.map((name) => `${name} at ${placeName(state.players[name].at)}`))}`,
    },
    svg(
      "radialGradient",
      { id: nebula },
      svg("stop", { "stop-color": "#3b3478" }),
      svg("stop", { offset: 1, "stop-color": "#0d1526" }),
    ),
    svg("rect", { width: SIZE[0], height: SIZE[1], fill: `url(#${nebula})` }),
    stars(90, SIZE),
    lanes,
    places.map((place) => sector(view, place)),
    flights.map(({ seat, origin, to }, at) =>
      arrow(seatClass(seat), PLACES[origin], PLACES[to], 40, 6 + at * 6),
    ),
    svg(
      "g",
      { class: "nm-ships", "aria-hidden": true },
      names.map((name, seat) => ship(view, name, seat)),
    ),
  );
}
