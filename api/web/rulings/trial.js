/** Edits on trial: kept in the address, previewed, and carried over when the record moves on. */

import { remember } from "../core/address.js";
import { gql } from "../core/api.js";
import { count } from "../core/words.js";
import { explain } from "../ui/overlays.js";
import { loadRecord } from "../ui/record-head.js";
import { packed, unpacked } from "./edits.js";
import { CHANGES, CONFLICT, EDIT } from "./shapes.js";

/** @import {Edit, Entry, Preview, Record} from "./shapes.js" */
/**
 * @typedef {Record & {entries: Entry[], text: string,
 *   deal: {sealed: boolean} | null}} Editable
 */

export const EDITABLE = "text deal { sealed } entries { id number line }";
const PREVIEW = `query($id: ID!, $edits: [Edit!]!, $restore: Int) { record(id: $id) {
  whatIf(edits: $edits, restore: $restore) {
    version complete ${CHANGES} state { json } mended { ${EDIT} }
    details { ${CONFLICT} mends { kind label blank edits { ${EDIT} } } }
  } } }`;

/** @param {Editable} was @param {Editable} now */
function whatHappened(was, now) {
  if (now.revision !== was.revision) return `a ruling made revision ${now.revision}`;
  const kept = was.entries.filter(({ id }, at) => now.entries[at]?.id === id).length;
  const [undone, added] = [was.entries.slice(kept), now.entries.slice(kept)];
  /** @param {Entry[]} entries @param {string} done */
  const told = (entries, done) =>
    entries.length > 1
      ? `${entries.length} entries were ${done}`
      : entries.length && `\`${entries[0].line}\` was ${done}`;
  const news = [told(undone, "taken back"), told(added, "entered")].filter(Boolean);
  return news.join(" and ") || "something was added to its disputes or its audit";
}

/** @param {number} lost */
const losses = (lost) =>
  lost ? `${count(lost, "edit")} had to be dropped, for an entry that is no longer there.` : "";

export class Trial extends EventTarget {
  /** @type {Preview | null} The latest to arrive; null with nothing to try. */
  preview = null;
  /** Whether `preview` is of earlier edits. */
  busy = false;
  /** Why there is no preview. */
  failure = "";
  #asked = 0;

  /**
   * @param {Editable} record @param {URLSearchParams} query @param {AbortSignal} signal
   * @param {Edit[]} [proposal] To begin with, unless the address has edits.
   */
  constructor(record, query, signal, proposal = []) {
    super();
    const kept = query.get("edits");
    const { edits, lost } =
      kept === null ? { edits: proposal, lost: 0 } : unpacked(kept, record.entries);
    this.record = record;
    this.signal = signal;
    this.edits = edits;
    /** The revision to go back to. */
    this.restore = Number(query.get("restore")) || null;
    /** What happened to the record behind the reader's back. */
    this.news = losses(lost);
  }

  get empty() {
    return !this.edits.length && !this.restore;
  }

  /** Whether a ruling would be taken. */
  get sound() {
    return this.empty || (!this.busy && this.preview?.details.length === 0);
  }

  /** The edits, for an address. */
  get link() {
    return packed(this.edits, this.record.entries) || "[]";
  }

  /** @param {Edit[]} edits */
  set(edits) {
    this.news = "";
    return this.#try(edits);
  }

  /** Reads the record again, says what is new, and tries the same edits on it. */
  async catchUp() {
    const now = await loadRecord(this.record.id, EDITABLE);
    const { edits, lost } = unpacked(this.link, now.entries);
    this.news = `The record has changed since you opened it: ${whatHappened(this.record, now)}. ${losses(lost)}`;
    this.record = now;
    await this.#try(edits);
  }

  /** @param {Edit[]} edits */
  #try(edits) {
    this.edits = edits;
    if (!this.signal.aborted) remember({ edits: this.link });
    return this.look();
  }

  async look() {
    const turn = ++this.#asked;
    const { record, edits, restore } = this;
    this.#show({ busy: true, failure: "" });
    try {
      const data = this.empty ? null : await gql(PREVIEW, { id: record.id, edits, restore });
      const preview = data?.record.whatIf ?? null;
      if (turn !== this.#asked) return;
      if (preview && preview.version !== record.version) await this.catchUp();
      else this.#show({ busy: false, preview });
    } catch (error) {
      if (turn === this.#asked) this.#show({ busy: false, preview: null, failure: explain(error) });
    }
  }

  /** @param {Partial<Trial>} state */
  #show(state) {
    Object.assign(this, state);
    this.dispatchEvent(new Event("change"));
  }

  /** Calls `draw` now, and after each change. @param {() => void} draw */
  watch(draw) {
    this.addEventListener("change", draw);
    draw();
  }
}
