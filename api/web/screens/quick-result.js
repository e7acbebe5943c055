/** The result of any game, on one screen. */

import { gql } from "../core/api.js";
import { fill, h, newId } from "../core/dom.js";
import { inTab, onDevice } from "../core/storage.js";
import { quote, today } from "../core/words.js";
import { header, openRecord, requirePlayer } from "../starting/opening.js";
import { loadRegulars, playerPicker } from "../starting/player-picker.js";
import { button, chip, field, form, segmented } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { card, notice, pageHead, playerTag, tucked } from "../ui/parts.js";

/** @typedef {{name: string, score: string, team: string, won: boolean}} Row */
/** @typedef {{game: string, date: string, scoring: string, beaten: boolean | null, rows: Row[]}} Draft */

const MOST_RECENT_GAMES = 6;
/** @type {[option: string, label: string][]} */
const SCORINGS = [
  ["", "Highest wins"],
  ["lowest-wins", "Lowest wins"],
  ["co-op", "Co-op"],
];

/** @param {Draft} draft */
const together = ({ scoring, rows }) => scoring === "co-op" || rows.length === 1;

/** @param {Draft} draft */
function recordOf(draft) {
  const { game, date, scoring, beaten, rows } = draft;
  const shared = together(draft);
  const players = rows.map(({ name }) => quote(name)).join(", ");
  const verdict = beaten === null ? "unknown" : beaten ? "all" : "none";
  return [
    ...header({ game: "result", name: quote(game), date, players, options: scoring }),
    ...rows.flatMap(({ name, score, team, won }) =>
      [team && !shared && `team ${quote(team)}`, score && `score ${score}`, won && !shared && "win"]
        .filter(Boolean)
        .map((rest) => `${quote(name)} ${rest}`),
    ),
    shared ? `table finish winners=${verdict}` : "table finish",
  ];
}

/** @param {import("../core/router.js").Visit} visit */
export default async function quickResult({ query }) {
  requirePlayer();
  const regulars = await loadRegulars(query.get("like"));
  const shelf = `result.${query.get("like")}`;
  /** @type {Draft} */
  const draft = inTab.get(shelf) ?? {
    game: "",
    date: today(),
    scoring: "",
    beaten: null,
    rows: [],
  };
  const keep = () => inTab.set(shelf, draft);
  const scoringKey = () => `scoring.${draft.game.trim().toLowerCase()}`;
  const [sheet, teams, answers] = [1, 2, 3].map(() => h("div", { class: "stack tight" }));
  const titles = h("datalist", { id: newId() });
  const recentGames = h("div", { class: "row" });
  const game = h("input", {
    value: draft.game,
    required: true,
    list: titles.id,
    autocomplete: "off",
    autocapitalize: "words",
    oninput: () => name(game.value),
  });

  /** @param {string} title */
  function name(title) {
    if (game.value !== title) game.value = title;
    draft.game = title;
    draft.scoring = onDevice.get(scoringKey()) ?? draft.scoring;
    draw();
  }

  /** @param {string[]} names */
  function seat(names) {
    draft.rows = names.map(
      (name) =>
        draft.rows.find((row) => row.name === name) ?? { name, score: "", team: "", won: false },
    );
    draw();
  }

  /** @template {object} T @param {T} target @param {keyof T} key @param {import("../core/dom.js").Attributes} attributes */
  function bound(target, key, attributes) {
    const input = h("input", { ...attributes, value: target[key] });
    input.addEventListener(
      "input",
      () => Object.assign(target, { [key]: input.value.trim() }) && keep(),
    );
    return input;
  }

  /** @param {Partial<Draft> | Partial<Row>} changes @param {object} [target] */
  function set(changes, target = draft) {
    Object.assign(target, changes);
    draw();
  }

  /** @param {Row} row @param {number} at */
  function scoreRow(row, at) {
    const crown = chip(icon("crown"), row.won, () => set({ won: !row.won }, row), `won ${at}`);
    crown.ariaLabel = crown.title = `${row.name} won`;
    const score = bound(row, "score", {
      type: "number",
      step: "any",
      placeholder: "Score",
      "aria-label": `${row.name}’s score`,
    });
    return h(
      "div",
      { class: "result-row" },
      playerTag(row.name, at),
      score,
      !together(draft) && crown,
    );
  }

  function draw() {
    keep();
    const played = new Set(
      regulars.recent.filter((r) => r.ruleset === "result").map((r) => r.game),
    );
    fill(
      recentGames,
      [...played]
        .slice(0, MOST_RECENT_GAMES)
        .map((title) => chip(title, title === draft.game, () => name(title))),
    );
    recentGames.hidden = !played.size;
    fill(
      teams,
      draft.rows.map((row) => field(`${row.name}’s team`, bound(row, "team", {}))),
    );
    fill(
      sheet,
      segmented("Scoring", SCORINGS, draft.scoring, (scoring) => set({ scoring })),
      draft.rows.map(scoreRow),
      together(draft)
        ? segmented(
            "Outcome",
            [
              [true, "Won"],
              [false, "Lost"],
              [null, "Neither"],
            ],
            draft.beaten,
            (beaten) => set({ beaten }),
          )
        : h(
            "small",
            null,
            "The scores decide. With no scores, or to break a tie, tap the winner’s crown.",
          ),
    );
  }

  async function save() {
    picker.addTyped();
    if (!draft.rows.length) return fill(answers, notice("bad", "Choose who played."));
    if (await openRecord("openRecord", draft.game, recordOf(draft), answers)) {
      onDevice.set(scoringKey(), draft.scoring);
      inTab.set(shelf, null);
    }
  }

  if (regulars.like && !draft.game) {
    name(regulars.like.game);
    seat(regulars.like.players.map((player) => player.name));
  }
  const picker = playerPicker(
    regulars,
    draft.rows.map((row) => row.name),
    seat,
  );
  // Only a convenience, so the form neither waits for it nor minds its failure.
  gql("{ statistics { games(first: 300) { name } } }").then(
    ({ statistics }) =>
      fill(
        titles,
        statistics.games.map((/** @type {{name: string}} */ g) => h("option", { value: g.name })),
      ),
    () => {},
  );
  draw();
  const submit = button("Save the result", "submit", { kind: "primary" });
  submit.classList.add("wide");
  return h(
    "div",
    { class: "stack narrow" },
    pageHead("Just the result"),
    form(
      save,
      card(
        null,
        field("Game", game),
        titles,
        recentGames,
        h("span", { class: "label" }, "Who played?"),
        picker,
      ),
      card(
        null,
        sheet,
        tucked("Date and teams", field("Date", bound(draft, "date", { type: "date" })), teams),
      ),
      answers,
      submit,
    ),
  );
}
