import { svg } from "../core/dom.js";

const PATHS = {
  tally: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  book: "M6 3h13v18H6zM10 3v18M13 8h3M13 12h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  chart: "M5 20v-8M12 20V4M19 20V9",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  crown: "M4 18h16l1-11-5 4-4-6-4 6-5-4z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  link: "M10 14l4-4M11 7l2-2a4 4 0 016 6l-2 2M13 17l-2 2a4 4 0 01-6-6l2-2",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 15a6 6 0 013 5",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  download: "M12 4v12M7 11l5 5 5-5M4 20h16",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  key: "M8 11a4 4 0 100 8 4 4 0 000-8zM11 12l8-8M16 7l3 3",
  moon: "M19 15A8 8 0 019 4a8.5 8.5 0 1010 11z",
  river: "M3 7c3-3 6 3 9 0s6 3 9 0M3 12c3-3 6 3 9 0s6 3 9 0M3 17c3-3 6 3 9 0s6 3 9 0",
  ship: "M12 3c4 3 5 8 4 13H8C7 11 8 6 12 3zM8 12l-4 6 4-2M16 12l4 6-4-2M12 19v2M12 9v.1",
  leaf: "M5 19C4 10 10 4 20 4c0 10-5 15-13 13M4 21l10-11",
  die: "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );

/** @type {Record<string, IconName>} */
const EMBLEMS = { moonsaga: "moon", tigris: "river", nomad: "ship", koguya: "leaf" };

/** A game's mark. @param {string} ruleset */
export function emblem(ruleset) {
  const mark = icon(EMBLEMS[ruleset] ?? "die");
  mark.setAttribute("viewBox", "-7 -7 38 38");
  mark.classList.add("emblem", `emblem-${ruleset}`);
  return mark;
}
