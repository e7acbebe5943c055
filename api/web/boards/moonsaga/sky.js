/** The campaign board: three games under three moons. */

import { h, svg } from "../../core/dom.js";
import { capital } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { div, nameTag, ofKind, own, path, placed, span, stars } from "../drawing.js";
import { GAMES, moon } from "./pieces.js";

/** @import {View} from "../../ui/board.js" */

const ROOFS =
  "M0 90V78h22v-8h14v8h16V66a13 13 0 0126 0v12h12V52l4-9 4 9v26h30v-6h24v8h30V68h12v-6h14v16h20V60h6a20 20 0 0114-24l2-7 2 7a20 20 0 0114 24h6v18h12V40l4-10 4 10v38h40v-6h26v8h60v-9h18v7h22V64h16v14h18V44l4-10 4 10v34h10V64a15 15 0 0130 0v14h16v-9h20v11h52v-7h20v5h14V56l4-9 4 9v22H720v12z";

const skyline = () =>
  svg(
    "svg",
    {
      class: "ms-skyline",
      viewBox: "0 0 720 90",
      preserveAspectRatio: "xMidYMax meet",
      "aria-hidden": true,
    },
    placed([0, -70], null, stars(120, [720, 135])),
    path("ms-roofs", ROOFS),
  );

/** Those who have a seat now. @param {Pick<View, "state" | "names">} view */
export const seated = ({ state, names }) => names.filter((name) => own(state.players, name));

/** @param {any} state @param {any} game @param {string} name */
function standing(state, game, name) {
  if (!game) return state.next?.name === name ? "Up next" : "To come";
  if (game.margin === 0) return "On a tie-break";
  return game.victory ? `${capital(game.victory)} by ${game.margin}` : "Under way";
}

/** @param {View} view @param {string} name */
function gameColumn(view, name) {
  const { state, names, outcomes } = view;
  const game = state.games[GAMES.indexOf(name)];
  /** @type {string[]} */
  const order = game ? (game.places.length ? game.places : game.order) : seated(view);
  const scored = ofKind(outcomes, "scored", "game-won").filter((outcome) => outcome.game === name);
  const rows = order.map((player, at) =>
    h(
      "li",
      {
        class: [
          scored.some(({ seat }) => names[seat] === player) && "ms-just",
          !game && "ms-blank",
        ],
      },
      game && nameTag(names, player),
      game?.victory && at === 0 && [icon("crown"), span("unseen", "won with")],
      game && h("b", null, own(game.scores, player) ?? "–"),
    ),
  );
  const lit = game ? (game.victory ? "ms-played" : "ms-now") : "ms-later";
  return column(name, lit, standing(state, game, name), rows);
}

/** @param {View} view @param {string} name */
function chapterColumn({ state, outcomes }, name) {
  const numbers = [1, 2].map((n) => GAMES.indexOf(name) * 2 + n);
  const chapters = numbers.map((n) =>
    state.chapters.findLast((/** @type {any} */ c) => c.number === n),
  );
  const just = ofKind(outcomes, "chapter-played")[0]?.chapter.number;
  const rows = chapters.map((chapter, at) =>
    h(
      "li",
      { class: [just === numbers[at] && "ms-just", !chapter && "ms-blank"] },
      chapter && [
        icon(chapter.won ? "crown" : "close"),
        span("unseen", chapter.won ? "Won" : "Lost"),
        h("b", null, `${chapter.score}–${chapter.opponent}`),
      ],
    ),
  );
  const lit = chapters[1] ? "ms-played" : chapters[0] ? "ms-now" : "ms-later";
  return column(name, lit, `Chapters ${numbers.join("–")}`, rows);
}

/** @param {string} name @param {string} lit @param {string} caption @param {Element[]} rows */
const column = (name, lit, caption, rows) =>
  div(
    ["ms-game", lit],
    moon(name),
    h("h2", null, capital(name)),
    h("p", null, caption),
    h("ol", null, rows),
  );

/** @param {View} view */
export function sky(view) {
  const draw = seated(view).length === 1 ? chapterColumn : gameColumn;
  return h(
    "section",
    { class: "ms-sky", "aria-label": "The campaign board" },
    skyline(),
    GAMES.map((name) => draw(view, name)),
  );
}
