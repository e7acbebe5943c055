/** From a line, as the ledger prints it, back to the values of its form. */

import { quote, unquote } from "../core/words.js";

/** @import {Parameter, Verb} from "../core/types.js" */
/** @import {Pair} from "../table/step-form.js" */
/**
 * @typedef {{actor: string, verb: Verb, values: Record<string, string[]>,
 *   pairs: Pair[], note: string}} Written
 */

const WORD = /(?:"(?:[^"\\]|\\.)*"|[^\s"])+/g;
const ITEM = /(?:"(?:[^"\\]|\\.)*"|[^,"])+/g;
const KEY = /^([^\s"=]+)=(.*)/;

/** Takes the longest name off the front. @param {string[]} words @param {string[]} names */
function takeName(words, names) {
  for (let length = words.length; length > 0; length--) {
    const name = unquote(words.slice(0, length).join(" "));
    if (!names.includes(name)) continue;
    words.splice(0, length);
    return name;
  }
  return null;
}

/** @param {string[]} words Those that it takes are removed. @param {Parameter} parameter @param {string[]} names */
function takeValues(words, { form, many }, names) {
  const values = [];
  while (words.length && (many || !values.length)) {
    const name = form === "player" ? takeName(words, names) : null;
    values.push(name ? quote(name) : words.splice(0, 1)[0]);
  }
  return values;
}

/** A name after a key may run over several words. @param {string[]} words */
function pairsOf(words) {
  /** @type {Pair[]} */
  const pairs = [];
  for (const word of words) {
    const [, key, value] = word.match(KEY) ?? [];
    if (key) pairs.push({ key, value });
    else pairs[pairs.length - 1].value += ` ${word}`;
  }
  return pairs;
}

/**
 * Null if it does not begin with an actor and a verb. A waiver is left out: it was for the old line.
 * @param {string} line @param {string[]} names @param {Verb[]} verbs @returns {Written | null}
 */
export function readLine(line, names, verbs) {
  const words = [...(line.match(WORD) ?? [])];
  const actor = takeName(words, [...names, "table"]);
  const verb = verbs.find(({ name }) => name === words[0]);
  if (!actor || !verb) return null;
  const firstKey = words.findIndex((word) => KEY.test(word));
  const given = pairsOf(firstKey < 0 ? [] : words.splice(firstKey));
  const positional = words.slice(1);

  /** @type {Written["values"]} */
  const values = {};
  for (const parameter of verb.parameters) {
    const { name, keyed, many } = parameter;
    const value = given.find(({ key }) => key === name)?.value;
    const items = value === undefined ? [] : many ? (value.match(ITEM) ?? []) : [value];
    values[name] = keyed
      ? items.map((item) => (/^[^"]* /.test(item) ? quote(item) : item))
      : takeValues(positional, parameter, names);
  }
  // A newcomer's name is the rest of the words.
  const last = verb.parameters.findLast(({ keyed }) => !keyed);
  if (last && positional.length)
    values[last.name] = [quote([...values[last.name], ...positional].join(" "))];

  const own = ["note", "waive", ...verb.parameters.map(({ name }) => name)];
  const note = unquote(given.find(({ key }) => key === "note")?.value ?? "");
  return { actor, verb, values, pairs: given.filter(({ key }) => !own.includes(key)), note };
}
