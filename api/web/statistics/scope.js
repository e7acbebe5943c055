/** The plays that a filter chose: their figures, their tables, and the records behind a figure. */

import { href } from "../core/address.js";
import { download, gql } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { recordList, SUMMARY } from "../listing/record-row.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/overlays.js";
import { later } from "../ui/states.js";

/** @import {Child} from "../core/dom.js" */
/** @typedef {Record<string, string | number>} Filter */
/** A field, or a list with the values that pick one item. @typedef {string | [string, object]} Step */
/** @typedef {ReturnType<typeof scopeOf>} Scope */

const PAGE = 50;
const RECORDS = `query($ids: [ID!]) {
  records(filter: { ids: $ids }, first: ${PAGE}) { items { ${SUMMARY} } } }`;

/** The selection that gives a value of this shape. @param {object} shape @returns {string} */
const fieldsOf = (shape) =>
  Object.entries(shape)
    .map(([name, value]) =>
      value?.constructor === Object ? `${name} { ${fieldsOf(value)} }` : name,
    )
    .join(" ");

/** @param {Step[]} steps @param {string} leaf */
const selection = (steps, leaf) =>
  steps.reduceRight(
    (/** @type {string} */ inner, step) =>
      typeof step === "string"
        ? `${step} { ${inner} }`
        : `${step[0]} { ${fieldsOf(step[1])} ${inner} }`,
    leaf,
  );

/** @param {any} data @param {Step} step */
function descend(data, step) {
  const [field, wanted] = typeof step === "string" ? [step] : step;
  const found = data?.[field.split("(")[0]];
  if (!wanted) return found;
  return found?.find((/** @type {any} */ item) =>
    Object.entries(wanted).every(
      ([key, value]) => JSON.stringify(item[key]) === JSON.stringify(value),
    ),
  );
}

/** @param {string} title @param {(skip: number) => Promise<string[]>} idsFrom One more than a page, if there are. */
function showRecords(title, idsFrom) {
  /** @param {number} skip @returns {Promise<Child>} */
  async function page(skip) {
    const ids = await idsFrom(skip);
    if (!ids.length) return h("p", { class: "muted" }, "No record is behind this figure.");
    const { records } = await gql(RECORDS, { ids: ids.slice(0, PAGE) });
    const rest = h("div", { class: "stack" });
    if (ids.length > PAGE)
      fill(
        rest,
        button("Show more", async () => fill(rest, await page(skip + PAGE))),
      );
    return [recordList(records.items), rest];
  }
  dialog(
    title,
    later(() => page(0)),
  );
}

/** @param {Child} text @param {string} title @param {() => void} show */
export const figureButton = (text, title, show) =>
  h(
    "button",
    { type: "button", class: "st-figure", title: `${title}: show the records`, onclick: show },
    text,
  );

/** A figure whose records are known already. @param {Child} text @param {string} title @param {string[]} ids */
export const listedFigure = (text, title, ids) =>
  figureButton(text, title, () => showRecords(title, async (skip) => ids.slice(skip)));

/** @param {Filter} filter */
export function scopeOf(filter) {
  /** @param {string} fields Of `Statistics`. @returns {Promise<any>} */
  async function ask(fields) {
    const query = `query($filter: StatisticsFilter) { statistics(filter: $filter) { ${fields} } }`;
    return (await gql(query, { filter })).statistics;
  }

  /** Lists the records behind the figure that `steps` lead to. @param {string} title @param {Step[]} steps */
  const show = (title, ...steps) =>
    showRecords(title, async (skip) => {
      const data = await ask(selection(steps, `recordIds(first: ${PAGE + 1}, skip: ${skip})`));
      return steps.reduce(descend, data)?.recordIds ?? [];
    });

  return {
    filter,
    ask,
    show,
    /** A figure that opens its records. @param {Child} text @param {string} title @param {Step[]} steps */
    figure: (text, title, ...steps) => figureButton(text, title, () => show(title, ...steps)),
    /** @param {string} table */
    csv(table) {
      const path = href(`export/statistics/${table}.csv`, filter).slice(1);
      const save = button("CSV", () => download(path, `${table}.csv`), {
        kind: "quiet",
        small: true,
        icon: "download",
      });
      save.ariaLabel = `Download ${table} as CSV`;
      return save;
    },
    /** A link to a player's page, for the same plays. @param {{id: string, name: string}} player */
    player: ({ id, name }) =>
      h(
        "a",
        { class: "st-name", href: href(`/players/${id}`, { ...filter, player: null }) },
        h("bdi", null, name),
      ),
  };
}

/** The step to one player's figures. @param {string} id */
export const playerStep = (id) => `player(id: ${JSON.stringify(id)})`;
