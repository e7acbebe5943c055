/**
 * Writes on their way to the ledger. Each is stored on the device with its idempotency key before
 * it is sent, and stays until the ledger has answered, so it is neither lost nor taken twice.
 */

import { ApiError, gql, newKey, REFUSAL } from "./api.js";
import { onDevice } from "./storage.js";

/** @import {Refusal} from "./types.js" */
/**
 * @typedef {object} Write
 * @property {keyof typeof MUTATIONS} mutation
 * @property {string} label What to call it while it waits.
 * @property {string} [record]
 * @property {string} [text] A line, or a whole record.
 * @property {number} [expect] The version that its writer saw.
 */
/** @typedef {Write & {key: string, refusal?: Refusal}} Letter */
/** @typedef {{record: {id: string}, version: number}} Receipt */
/** @typedef {{receipt?: Receipt, refusal?: Refusal}} Fate With neither, it waits. */

const ANSWER = `{ ${REFUSAL} ... on Receipt { version record { id } } }`;
const MUTATIONS = {
  act: `mutation($record: ID!, $text: String!, $expect: Int, $key: String) {
    answer: act(record: $record, line: $text, expect: $expect, key: $key) ${ANSWER} }`,
  undo: `mutation($record: ID!, $expect: Int, $key: String) {
    answer: undo(record: $record, expect: $expect, key: $key) ${ANSWER} }`,
  openRecord: `mutation($text: String!, $key: String) {
    answer: openRecord(text: $text, key: $key) ${ANSWER} }`,
  dealRecord: `mutation($text: String!, $key: String) {
    answer: dealRecord(text: $text, key: $key) ${ANSWER} }`,
};
const RETRY_MS = 3000;
const SLOW_MS = 6000;

const news = new EventTarget();
/** @type {Map<string, (fate: Fate) => void>} Those whose writers are still watching. */
const watched = new Map();
let shelf = "";
let sending = false;
let retry = 0;

/** @returns {Letter[]} */
const stored = () => (shelf && onDevice.get(shelf)) || [];

/** @param {Letter[]} letters */
function store(letters) {
  onDevice.set(shelf, letters.length ? letters : null);
  announce();
}

const announce = () => news.dispatchEvent(new Event("change"));

/** What waits or was refused, oldest first. One that has only just left is not news yet. */
export const unsent = () => stored().filter(({ key }) => !watched.has(key));

/** @param {() => void} listener @param {AbortSignal} [signal] */
export const watchOutbox = (listener, signal) =>
  news.addEventListener("change", listener, { signal });

/** Each member has their own, so nothing is sent in another's name. @param {string | null} member */
export function openOutbox(member) {
  shelf = member ? `outbox.${member}` : "";
  flush();
}

/** A record's letters go in order, so only its first may leave. @param {Letter} letter */
export const isFirst = ({ key, record }) =>
  !record || stored().find((other) => other.record === record)?.key === key;

/**
 * Takes a letter out. The record's next one was written on top of it.
 * @param {Letter} letter @param {number} [version] The record's, after the letter.
 */
function remove(letter, version) {
  const first = isFirst(letter);
  if (!stored().some(({ key }) => key === letter.key)) return;
  const rest = stored().filter(({ key }) => key !== letter.key);
  const next = letter.record && rest.find(({ record }) => record === letter.record);
  if (next && first) next.expect = version ?? letter.expect;
  store(rest);
}

/** @param {string} key @param {Partial<Letter>} changes */
const amend = (key, changes) =>
  store(stored().map((letter) => (letter.key === key ? { ...letter, ...changes } : letter)));

/** @param {Letter} letter @returns {Promise<Fate>} */
async function deliver({ mutation, record, text, expect, key }) {
  try {
    const { answer } = await gql(MUTATIONS[mutation], { record, text, expect, key });
    return answer.__typename === "Refusal" ? { refusal: answer } : { receipt: answer };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.passing || error.code === "UNAUTHENTICATED") return {};
    return { refusal: { message: error.message, findings: [] } };
  }
}

async function flush() {
  const letter = stored().find((each) => !each.refusal && isFirst(each));
  if (sending || !letter) return;
  clearTimeout(retry);
  sending = true;
  const fate = await deliver(letter).finally(() => (sending = false));
  if (fate.receipt) remove(letter, fate.receipt.version);
  else if (fate.refusal) amend(letter.key, { refusal: fate.refusal });
  watched.get(letter.key)?.(fate);
  if (fate.receipt || fate.refusal) flush();
  else retry = setTimeout(flush, RETRY_MS);
}

/**
 * Answers as soon as the write is taken, refused or left waiting. A refusal that its writer is
 * there to see is theirs to show; a later one stays in the outbox.
 * @param {Write} write @returns {Promise<Fate>}
 */
export async function send(write) {
  const letter = { ...write, key: newKey() };
  const queued = write.record && stored().some(({ record }) => record === write.record);
  /** @type {Fate} */
  const fate = await new Promise((settle) => {
    watched.set(letter.key, settle);
    setTimeout(() => settle({}), queued ? 0 : SLOW_MS);
    store([...stored(), letter]);
    flush();
  });
  if (fate.refusal) remove(letter);
  watched.delete(letter.key);
  announce();
  return fate;
}

/** Only for one that was refused or has not left yet. @param {Letter} letter */
export function discard(letter) {
  remove(letter);
  flush();
}

/** Sends a refused letter again, changed. @param {Letter} letter @param {Partial<Write>} changes */
export function resend(letter, changes) {
  amend(letter.key, { ...changes, key: newKey(), refusal: undefined });
  flush();
}

addEventListener("online", flush);
addEventListener("storage", announce);
