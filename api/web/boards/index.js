/**
 * Each ruleset's board, fetched when it is first needed.
 * @type {Record<string, (() => Promise<import("../ui/board.js").Board>) | undefined>}
 */
export const BOARDS = {
  moonsaga: () => import("./moonsaga.js"),
  tigris: () => import("./tigris.js"),
  nomad: () => import("./nomad.js"),
  koguya: () => import("./koguya.js"),
};
