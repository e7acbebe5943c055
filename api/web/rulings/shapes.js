/** What the screens of disputes and rulings ask for, and the shapes that come back. */

/** @typedef {{kind: string, entry?: number | null, line?: string | null, rule?: string | null}} Edit */
/** @typedef {{kind: string, text: string}} Change */
/** @typedef {{name: string} | null} Author */
/**
 * @typedef {{id: string, number: number, line: string, outcomes: {text: string, rule: string | null,
 *   data?: unknown}[], findings: import("../core/types.js").Finding[]}} Entry
 */
/** @typedef {{kind: string, label: string, blank: number | null, edits: Edit[]}} Mend */
/**
 * @typedef {{finding: import("../core/types.js").Finding, line: string | null, assumed: string,
 *   mends?: Mend[]}} Conflict
 */
/**
 * @typedef {{version: number, complete: boolean, changes: Change[], drift: Change[],
 *   details: Conflict[], mended?: Edit[] | null, state?: {json: any} | null}} Preview
 */
/**
 * @typedef {{id: string, at: string, by: Author, reason: string, decision: string, revision: number,
 *   restored: number | null, edits: Edit[], changes: Change[], drift: Change[], ownGame: boolean,
 *   fromSource: boolean, rules: {id: string}[], dispute: {id: string, claim: string} | null,
 *   overturnedBy: {at: string} | null}} Ruling
 */
/** @typedef {import("../ui/record-head.js").RecordHead} Record */

export const EDIT = "kind entry line rule";
export const ENTRY = "id number line outcomes { text rule } findings { rule message }";
export const CHANGES = "changes { kind text } drift { kind text }";
export const CONFLICT = "finding { entry rule message } line assumed";
export const REMARK = "text at by { name }";
export const RULING = `id at by { name } reason decision revision restored edits { ${EDIT} }
  ${CHANGES} ownGame fromSource rules { id } dispute { id claim } overturnedBy { at }`;
export const DISPUTE = `id at by { id name } claim status against { id }
  entry { number line } evidence { entry { number line } }`;
