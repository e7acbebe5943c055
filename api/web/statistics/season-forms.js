/** Making and changing a season. */

import { gql, newKey, REFUSAL } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { count, day, listed, PERMANENT } from "../core/words.js";
import { button, field, form } from "../ui/controls.js";
import { dialog } from "../ui/overlays.js";
import { notice, refusalNotice } from "../ui/parts.js";
import { later } from "../ui/states.js";
import { titleInput, titles } from "./titles.js";

export const TERMS = "id name points attendance best since until game";
const ANSWER = `{ ${REFUSAL} ... on Season { id } }`;
const CREATE = `mutation($terms: SeasonInput!, $key: String) {
  answer: createSeason(terms: $terms, key: $key) ${ANSWER} }`;
const CHANGE = `mutation($id: ID!, $terms: SeasonInput!, $key: String) {
  answer: changeSeason(season: $id, terms: $terms, key: $key) ${ANSWER} }`;
const MOVE = `mutation($id: ID!, $add: [ID!], $remove: [ID!]) {
  answer: changeSeasonRecords(season: $id, add: $add, remove: $remove) ${ANSWER} }`;
const CANDIDATES = `query($id: ID!, $filter: RecordFilter) {
  season(id: $id) { statistics { recordIds(first: 100000) } }
  records(filter: $filter, first: 30) { total items { id game title date players { name } } } }`;

/** Which plays a season holds, in words. @param {any} season */
export function extentOf({ since, until, game }) {
  const days =
    since && until
      ? `${day(since)} to ${day(until)}`
      : since
        ? `From ${day(since)}`
        : until && `Until ${day(until)}`;
  return [game, days].filter(Boolean).join(" · ") || "Only the records that are added";
}

/** @param {any} season Null for a new one. @param {(id: string) => unknown} saved */
export async function askTerms(season, saved) {
  const year = new Date().getFullYear();
  const was = season ?? {
    points: [3, 2, 1],
    attendance: 0,
    since: `${year}-01-01`,
    until: `${year}-12-31`,
  };
  const name = h("input", { required: true, value: was.name });
  const [since, until] = [was.since, was.until].map((value) =>
    h("input", { type: "date", max: "9999-12-31", value }),
  );
  const game = titleInput(await titles(), { value: was.game, placeholder: "Every game" });
  const points = h("input", { value: was.points.join(", ") });
  const attendance = h("input", { type: "number", step: 0.01, value: was.attendance });
  const best = h("input", {
    type: "number",
    min: 1,
    max: 100_000,
    value: was.best,
    placeholder: "All",
  });
  const [problem, key] = [h("div", { class: "stack" }), newKey()];

  async function save() {
    const terms = {
      name: name.value,
      since: since.value || null,
      until: until.value || null,
      game: game.input.value.trim() || null,
      points: points.value
        .split(/[\s,;/]+/)
        .filter(Boolean)
        .map(Number),
      attendance: Number(attendance.value),
      best: Number(best.value) || null,
    };
    if (!terms.points.every(Number.isFinite)) {
      return fill(
        problem,
        notice("bad", "Write the points as numbers with commas between, such as 5, 3, 1."),
      );
    }
    const { answer } = await gql(season ? CHANGE : CREATE, { id: season?.id, terms, key });
    if (answer.message) return fill(problem, refusalNotice(answer));
    box.close();
    await saved(answer.id);
  }
  const box = dialog(
    season ? "Edit the season" : "A new season",
    form(
      save,
      field("Name", name, PERMANENT),
      h("div", { class: "st-pair" }, field("First day", since), field("Last day", until)),
      field(
        "Game",
        game.control,
        "With no days and no game, it holds only the records that you add.",
      ),
      field("Points by place", points, "For first, second and so on."),
      h(
        "div",
        { class: "st-pair" },
        field("Points for playing", attendance),
        field("Results that count", best),
      ),
      problem,
      button("Save", "submit", { kind: "primary" }),
    ),
  );
}

/** Adding single records, and leaving them out. @param {string} id @param {() => unknown} changed */
export function askRecords(id, changed) {
  const [search, found] = [h("input", { type: "search", placeholder: "Game or title" }), h("div")];
  /** @param {any} record @param {boolean} held */
  function row({ id: record, game, title, date, players }, held) {
    const box = h("input", { type: "checkbox", checked: held, onchange: move });
    const problem = h("div", { class: "stack" });
    async function move() {
      const wanted = box.checked;
      const { answer } = await gql(MOVE, { id, [wanted ? "add" : "remove"]: [record] }).catch(
        ({ message }) => ({ answer: { message, findings: [] } }),
      );
      fill(problem, answer.message && refusalNotice(answer));
      if (answer.message) box.checked = !wanted;
      else changed();
    }
    const facts = [date && day(date), listed(players.map((/** @type {any} */ { name }) => name))];
    return h(
      "li",
      null,
      h(
        "label",
        { class: "checkbox" },
        box,
        h("span", null, title ?? game, h("small", null, facts.filter(Boolean).join(" · "))),
      ),
      problem,
    );
  }
  const until = h("input", { type: "date", max: "9999-12-31" });
  const look = () =>
    fill(
      found,
      later(async () => {
        const filter = { text: search.value.trim() || null, until: until.value || null };
        const { season, records } = await gql(CANDIDATES, { id, filter });
        const held = new Set(season.statistics.recordIds);
        return [
          h(
            "small",
            null,
            `The latest ${records.items.length} of ${count(records.total, "record")}. A ticked one counts, once it is finished.`,
          ),
          h(
            "ul",
            { class: "list" },
            records.items.map((/** @type {any} */ record) => row(record, held.has(record.id))),
          ),
        ];
      }),
    );
  dialog(
    "Records of the season",
    form(
      look,
      h("div", { class: "st-pair" }, field("Search", search), field("Until", until)),
      button("Find", "submit"),
    ),
    found,
  );
  look();
}
