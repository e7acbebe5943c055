/** A campaign's story as a timeline, game by game. */

import { div, small } from "../boards/drawing.js";
import { moon } from "../boards/moonsaga/pieces.js";
import { sky } from "../boards/moonsaga/sky.js";
import { href, remember } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { follow } from "../core/live.js";
import { capital, day, moment } from "../core/words.js";
import { linkButton, segmented } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { badge, prose, ruleLink, seatClass } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";
import { empty } from "../ui/states.js";

/** @import {Child} from "../core/dom.js" */
/** @import {IconName} from "../ui/icons.js" */
/** @typedef {{entry: number, kind: string, rule: string | null, text: string, notable: boolean, data: any}} Outcome */
/** @typedef {{game: string | null, date?: string, outcomes: Outcome[]}} Part */

const FIELDS = `state { json }
  entries { number findings { rule message waived } outcomes { entry kind rule text notable data } }
  rulings { at reason decision changes { kind text } }`;

/** The outcomes that carry the story, with their marks. @type {Record<string, IconName | undefined>} */
const MARKS = {
  "game-begun": "flag",
  "silver-due": "plus",
  "card-claimed": "check",
  "card-flipped": "undo",
  "bonus-collected": "star",
  "token-picked": "plus",
  "prizes-taken": "plus",
  "game-won": "crown",
  "campaign-won": "crown",
  substituted: "people",
  "chapter-played": "book",
  "branch-chosen": "next",
  "story-ended": "crown",
  waived: "warning",
};

/** An entry's outcomes, then the rules that it broke. @param {any} entry @returns {Outcome[]} */
const told = ({ number, outcomes, findings }) => [
  ...outcomes,
  .../** @type {import("../core/types.js").Finding[]} */ (findings).map(({ rule, message }) => ({
    entry: number,
    kind: "waived",
    rule,
    text: `It stood as played: ${message}`,
    notable: true,
    data: {},
  })),
];

/** @param {Outcome[]} outcomes */
function byGame(outcomes) {
  /** @type {Part[]} */
  const parts = [];
  for (const outcome of outcomes) {
    const begun = outcome.kind === "game-begun" ? outcome.data : outcome.data.chapter;
    if (!parts.length || (begun && begun.game !== parts.at(-1)?.game)) {
      parts.push({ game: begun?.game ?? null, date: begun?.date, outcomes: [] });
    }
    parts.at(-1)?.outcomes.push(outcome);
  }
  return parts;
}

/** @param {import("../boards/drawing.js").Classes} classes @param {IconName | undefined} mark @param {Child[]} children */
const stop = (classes, mark, ...children) =>
  h(
    "li",
    { class: classes },
    h("span", { class: ["history-mark", !mark && "history-dot"] }, mark && icon(mark)),
    div("history-text", ...children),
  );

/** @param {Child} mark @param {string} title @param {Child} when @param {Element[]} stops */
const stretch = (mark, title, when, stops) =>
  h(
    "section",
    { class: "card stack" },
    div("history-head", mark, h("h2", null, title), small(when)),
    h("ol", { class: "history-line" }, stops),
  );

/** @param {any} record @param {Outcome} outcome */
function happening(record, { entry, kind, rule, text, data }) {
  const seat = data.seat ?? data.order?.[0] ?? data.ranking?.[0].seat;
  return stop(
    [seat !== undefined && seatClass(seat), MARKS[kind] === "crown" && "history-crowning"],
    MARKS[kind],
    h("p", null, prose(text.replace(` (${rule})`, ""))),
    small(
      h("a", { href: href(`/records/${record.id}/replay`, { at: entry }) }, `Entry ${entry}`),
      rule && [" · ", ruleLink(record.ruleset, rule)],
    ),
  );
}

/** @param {{at: string, reason: string, decision: string, changes: {kind: string, text: string}[]}} ruling */
const ruled = ({ at, reason, decision, changes }) =>
  stop(
    "",
    "scales",
    h("p", null, badge(capital(decision.toLowerCase()), "warn"), " ", reason),
    changes.length > 0 &&
      h(
        "ul",
        null,
        changes.filter(({ kind }) => kind !== "MOMENT").map(({ text }) => h("li", null, text)),
      ),
    small(moment(at)),
  );

/** @param {import("../core/router.js").Visit} visit */
export default async function ({ params, query, signal, redraw }) {
  const record = await loadRecord(params.id, FIELDS);
  const head = recordHead(record, "history");
  if (!record.rules.campaign) {
    return [
      head,
      empty(
        "This is a single game",
        "Only a campaign has a history.",
        linkButton("See the replay", `#/records/${record.id}/replay`),
      ),
    ];
  }
  follow(record, redraw, signal);
  const parts = byGame(record.entries.flatMap(told));
  if (!parts.length) {
    return [
      head,
      empty(
        "Nothing has happened yet",
        "The story begins with the first game.",
        linkButton("Go to the table", `#/records/${record.id}`),
      ),
    ];
  }
  const timeline = div("stack");
  /** @param {boolean} everything */
  function show(everything) {
    const games = parts.map(({ game, date, outcomes }) => {
      const shown = outcomes.filter(
        ({ kind, notable }) => everything || !game || notable || MARKS[kind],
      );
      return stretch(
        game && moon(game),
        game ? capital(game) : "Before play",
        date && day(date),
        shown.map((outcome) => happening(record, outcome)),
      );
    });
    fill(
      timeline,
      games,
      record.rulings.length > 0 &&
        stretch(null, "Rulings", "The story above is as ruled", record.rulings.map(ruled)),
    );
  }
  show(query.has("all"));
  const names = record.players.map((/** @type {{name: string}} */ player) => player.name);
  const detail = segmented(
    "Detail",
    [
      [false, "Key moments"],
      [true, "Everything"],
    ],
    query.has("all"),
    (everything) => {
      remember({ all: everything && 1 });
      show(everything);
    },
  );
  return [
    head,
    div(
      "history stack",
      div("board", sky({ state: record.state.json, names, outcomes: [], me: null, moves: null })),
      detail,
      timeline,
    ),
  ];
}
