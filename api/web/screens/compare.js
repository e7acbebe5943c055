import { href, remember } from "../core/address.js";
import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { count } from "../core/words.js";
import { stillBoard } from "../rulings/evidence.js";
import { ENTRY } from "../rulings/shapes.js";
import { byline, changeList, entryLine, listOf, verdict, words } from "../rulings/wording.js";
import { field, linkButton, select } from "../ui/controls.js";
import { badge, card } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";
import { empty } from "../ui/states.js";

/** @import {Entry} from "../rulings/shapes.js" */

const COMPARE = `query($id: ID!, $before: Int!, $after: Int) { record(id: $id) {
  before: state(revision: $before) { json } after: state(revision: $after) { json }
  compare(before: $before, after: $after) {
    changes { kind text } entries { kind before { ${ENTRY} } after { ${ENTRY} } } } } }`;

/** @type {Record<string, [string, import("../ui/parts.js").Tone]>} */
const KINDS = {
  ADDED: ["Added", "good"],
  REMOVED: ["Removed", "bad"],
  REPLACED: ["Replaced", "warn"],
  REJUDGED: ["Same line, other outcome", "plain"],
};

/** What follows from this entry and not from the other. @param {Entry} entry @param {Entry | null} other */
const unlike = ({ outcomes, findings }, other) => ({
  outcomes: outcomes.filter(({ text }) => !other?.outcomes.some((same) => same.text === text)),
  findings: findings.filter(
    ({ message }) => !other?.findings.some((same) => same.message === message),
  ),
});

/** @param {import("../core/router.js").Visit} visit */
export default async function compare({ params, query, redraw }) {
  const record = await loadRecord(
    params.id,
    "revisions { number ruling { reason at by { name } } }",
  );
  const head = recordHead(record, "disputes");
  const latest = record.revision;
  if (latest === 1)
    return [head, empty("There is only one revision", "No ruling has edited this record.")];
  /** @param {string} side @param {number} otherwise */
  const asked = (side, otherwise) =>
    record.revisions[Number(query.get(side)) - 1]?.number ?? otherwise;
  /** @type {Record<string, number>} */
  const numbers = { before: asked("before", latest - 1), after: asked("after", latest) };
  const [data, draw] = await Promise.all([
    gql(COMPARE, { id: record.id, ...numbers }),
    stillBoard(record),
  ]);
  const { entries } = data.record.compare;
  const sides = Object.keys(numbers);

  /** @param {string} side */
  function chooser(side) {
    const options = record.revisions.map((/** @type {{number: number}} */ { number }) => [
      String(number),
      `Revision ${number}${number === 1 ? ", as first recorded" : number === latest ? ", as ruled" : ""}`,
    ]);
    const choice = select(options, String(numbers[side]), (value) => {
      remember({ ...numbers, [side]: value });
      redraw();
    });
    choice.dataset.key = side;
    const { ruling } = record.revisions[numbers[side] - 1];
    return card(
      null,
      field(side === "before" ? "From" : "To", choice),
      ruling && h("div", null, words(ruling.reason), byline(ruling.by, ruling.at, "Ruled")),
    );
  }

  /** @param {any} difference */
  function row(difference) {
    const cells = sides.map((side) => {
      const entry = difference[side];
      const other = difference[side === "before" ? "after" : "before"];
      return h(
        "div",
        { class: ["stack tight", entry ? side : "absent"] },
        h("p", { class: "eyebrow" }, `Revision ${numbers[side]}`),
        entry
          ? [entryLine(entry), verdict(unlike(entry, other), record.ruleset)]
          : h("small", null, "No such entry."),
      );
    });
    return [badge(...KINDS[difference.kind]), h("div", { class: "difference" }, cells)];
  }

  /** @param {string} side */
  const ending = (side) =>
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "spread" },
        h("h2", null, `The end of revision ${numbers[side]}`),
        linkButton(
          `Replay revision ${numbers[side]}`,
          href(`/records/${record.id}/replay`, { revision: numbers[side] }),
          { icon: "play", iconOnly: true },
        ),
      ),
      draw(data.record[side].json),
    );

  return [
    head,
    h("div", { class: "columns" }, sides.map(chooser)),
    card("What changed", ...changeList(data.record.compare, "The game stands the same in both.")),
    entries.length > 0 &&
      card(`${count(entries.length, "entry differs", "entries differ")}`, listOf(entries.map(row))),
    h("div", { class: "columns" }, sides.map(ending)),
  ];
}
