/** Lists of edits. Nothing here touches the page. */

/** @import {Edit, Entry} from "./shapes.js" */

/** @param {Edit} edit @param {string[]} kinds */
const is = (edit, ...kinds) => kinds.includes(edit.kind);

/** The first entry that is voided with all that follows. @param {Edit[]} edits */
export const cutAt = (edits) =>
  Math.min(...edits.filter((edit) => is(edit, "VOID_FROM")).map((edit) => edit.entry ?? Infinity));

/** With one more edit, and without those that it contradicts. @param {Edit[]} edits @param {Edit} edit */
export function including(edits, edit) {
  /** @param {Edit} other */
  function contradicts(other) {
    const alters = is(other, "REPLACE", "VOID", "WAIVE");
    if (is(edit, "REPLACE", "VOID")) return alters && other.entry === edit.entry;
    if (!is(edit, "VOID_FROM")) return false;
    return is(other, "VOID_FROM") || (other.entry ?? -1) >= Number(edit.entry);
  }
  return [...edits.filter((other) => !contradicts(other)), edit];
}

/**
 * The edits that end the record just before the line of `edits[index]`.
 * @param {Edit[]} edits @param {number} index @param {number} length The number of entries.
 * @returns {Edit[]}
 */
export function leadingTo(edits, index, length) {
  const own = edits[index];
  const last = Number(own.entry) - Number(is(own, "REPLACE"));
  const earlier = edits.filter((edit, at) => {
    if (edit.entry == null) return true;
    const sibling = is(edit, "INSERT_AFTER") && is(own, "INSERT_AFTER") && edit.entry === last;
    return sibling ? at < index : edit.entry <= last;
  });
  return last < length ? [...earlier, { kind: "VOID_FROM", entry: last + 1 }] : earlier;
}

/**
 * For the address. Each edit names its entry by id, which a later ruling or undo cannot shift.
 * @param {Edit[]} edits @param {Pick<Entry, "id">[]} entries
 */
export function packed(edits, entries) {
  const rows = edits.map(({ kind, entry, line, rule }) => [
    kind,
    entry ? entries[entry - 1].id : entry,
    line,
    rule,
  ]);
  return rows.length ? JSON.stringify(rows) : "";
}

/**
 * The edits numbered for these entries, and how many were lost because their entry is gone.
 * @param {string} text @param {Pick<Entry, "id" | "number">[]} entries
 * @returns {{edits: Edit[], lost: number}}
 */
export function unpacked(text, entries) {
  const numbers = new Map(entries.map(({ id, number }) => [id, number]));
  try {
    /** @type {Edit[]} */
    const all = JSON.parse(text || "[]").map((/** @type {any[]} */ [kind, id, line, rule]) => ({
      kind,
      entry: id ? numbers.get(id) : id,
      line,
      rule,
    }));
    const edits = all.filter(({ entry }) => entry !== undefined);
    return { edits, lost: all.length - edits.length };
  } catch {
    // A link that was cut short.
    return { edits: [], lost: 1 };
  }
}

/** Whether a proposed edit's entry is still there. @param {Edit} edit */
export const applicable = (edit) => edit.entry !== null || is(edit, "SET_HEADER", "STRIKE");
