/** The South Tigris Moonsaga: the campaign board, the game at hand, and what everyone holds. */

import { h } from "../core/dom.js";
import { capital, count, day, quote } from "../core/words.js";
import { icon } from "../ui/icons.js";
import { badge, card } from "../ui/parts.js";
import { disc, div, facts, nameTag, ofKind, own, picture, small, span, times } from "./drawing.js";
import { holdings, race } from "./moonsaga/holdings.js";
import { faceup, moon, unnamed } from "./moonsaga/pieces.js";
import { seated, sky } from "./moonsaga/sky.js";

/** @import {Step, Verb} from "../core/types.js" */
/** @import {Aid, View} from "../ui/board.js" */

const BOARD_CARDS = 3;

const coin = () => picture("ms-silver", [22, 22], null, disc("", 10), disc("", 6));

/** @param {View} view */
function betweenGames(view) {
  const { state, names } = view;
  const { name, first, silver } = state.next;
  const rows = seated(view).map((player) =>
    h(
      "li",
      { class: "spread" },
      div(
        "ms-due",
        nameTag(names, player),
        player === first && badge([icon("flag"), "Starts"], "good"),
      ),
      span(
        "ms-purse",
        times(silver[player], coin),
        h("b", null, silver[player] ? `${silver[player]} Silver` : "No Silver"),
      ),
    ),
  );
  return h(
    "section",
    { class: "card stack bd-changed", "aria-label": "Between games" },
    h("h2", null, `Before ${capital(name)}`),
    state.games.length
      ? [
          h("ul", { class: "list" }, rows),
          small("The fewer Goal Cards, the more Silver, on top of the usual starting money."),
        ]
      : h("p", null, "Pick who starts by chance. Nobody gets extra Silver for the first game."),
  );
}

/** A tap gives an offered card to whoever met its objective. @param {View} view @param {string} name */
function claimants({ moves, names }, name) {
  const claims = moves?.steps.filter(({ verb }) => verb === "claim") ?? [];
  return claims.map(({ actor, prefix }) =>
    h(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-label": `Give ${name} to ${actor}`,
        onclick: () => moves?.submit(`${prefix} ${quote(name)}`),
      },
      nameTag(names, actor),
    ),
  );
}

/** @param {View} view @param {string} name */
function goal(view, name) {
  const { state, names, outcomes } = view;
  const owner = seated(view).find((player) => state.players[player].faceup.includes(name));
  const fresh = ofKind(outcomes, "card-offered", "card-claimed").some(
    ({ face }) => face.label === name,
  );
  const open = state.board.includes(name);
  return div(
    "ms-goal",
    faceup(state.trinkets, name, state.faces[name], fresh),
    div(
      "stack tight",
      state.faces[name].objective && h("p", null, state.faces[name].objective),
      owner
        ? div("ms-due", small("Claimed by"), nameTag(names, owner))
        : small(open ? "On offer" : "Never claimed", open && view.moves && ": tap who claims it"),
      open && div("row", claimants(view, name)),
    ),
  );
}

/** @param {View} view */
function gameAtHand(view) {
  const { state } = view;
  const game = state.games.at(-1);
  const named = Object.keys(state.faces).filter(
    (name) => state.faces[name].game === game.name && state.faces[name].source === "board",
  );
  const purses = /** @type {string[]} */ (game.order).flatMap((name) => {
    const [due, paid] = [own(game.silver, name), own(game.paid, name)];
    return due === undefined
      ? []
      : `${name} ${due}${(paid ?? due) === due ? "" : ` (handed ${paid})`}`;
  });
  const left = Math.max(0, BOARD_CARDS - named.length);
  return card(
    `Goals of ${capital(game.name)}`,
    named.map((name) => goal(view, name)),
    left > 0 && div("ms-goal", times(left, unnamed), small(`${count(left, "card")} not named`)),
    small(
      `${game.first} started.`,
      state.games.length > 1 && purses.length > 0 && ` Silver: ${purses.join(", ")}.`,
    ),
  );
}

/** @param {View} view */
function diary({ state, outcomes }) {
  const fresh = ofKind(outcomes, "chapter-played", "branch-chosen").length > 0;
  const pages = /** @type {any[]} */ (state.chapters).map((chapter, at, all) =>
    h(
      "li",
      { class: ["ms-page", fresh && at === all.length - 1 && "ms-turned"] },
      moon(chapter.game),
      div(
        "",
        h("h3", null, `${chapter.number}. ${capital(chapter.game)}`),
        facts([chapter.expansion && "With the expansion", chapter.date && day(chapter.date)]),
        chapter.branch && h("p", { class: "ms-branch" }, chapter.branch),
      ),
      div(
        "ms-verdict",
        span("bd-figure", `${chapter.score}–${chapter.opponent}`),
        chapter.won ? badge("Won", "good") : badge("Lost", "bad"),
      ),
    ),
  );
  return card(
    "The diary",
    pages.length ? h("ol", { class: "list" }, pages) : small("Six chapters lie ahead."),
    state.ending && h("p", { class: "ms-ending" }, state.ending),
  );
}

/** @param {any} state @param {Step} step @param {Verb} verb @returns {Aid} */
export function aid({ games, faces }, { verb, choices }, { parameters: [first] }) {
  if (verb === "begin")
    return { name: (value) => (first.words.includes(value) ? capital(value) : undefined) };
  const game = faces && games?.at(-1)?.name;
  if (!game) return {};
  if (verb === "tiebreak") {
    const figures = first.help.match(RegExp(`${game}: ([^.]+)`, "i"))?.[1];
    return {
      title: "Tie-break",
      help: figures ? { figures: `Add them in order: ${figures}. Higher wins.` } : {},
    };
  }
  const named = choices.some((choice) =>
    choice.arguments.some(({ name, values }) => name === "label" && values.length),
  );
  if (first?.name !== "label" || named) return {};
  const taken = Object.keys(faces).map((label) => label.toUpperCase());
  const label = (/** @type {number} */ n) => `${capital(game)[0]}${n}`;
  let number = 1;
  while (taken.includes(label(number))) number++;
  return { preset: { label: [label(number)] } };
}

/** @param {View} view */
export function draw(view) {
  const { state } = view;
  if (seated(view).length === 1) return div("stack", sky(view), diary(view));
  const playing = state.status === "playing";
  const now = playing && (state.next ? betweenGames(view) : gameAtHand(view));
  // Between games, the table's first question is the Silver.
  const cards =
    now && state.next ? [now, race(view), holdings(view)] : [holdings(view), now, race(view)];
  return div("stack", sky(view), div(["bd-columns", !playing && "ms-over"], cards));
}
