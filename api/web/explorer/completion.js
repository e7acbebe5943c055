/** What can be typed next in a query. */

import { named, partsOf } from "./schema.js";

/** @import {Part, Schema} from "./schema.js" */
/**
 * What one pair of brackets holds.
 * @typedef {object} Frame
 * @property {string} type
 * @property {Part[]} parts The fields or arguments that may be named in it.
 * @property {boolean} input Whether it holds `name: value` pairs.
 * @property {Part} [last] The one named last.
 * @property {boolean} [value] Whether a value comes next.
 * @property {boolean} [list] Whether it is within a list of values.
 */

const TOKEN = /#.*|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|\.\.\.|[$@]?[\w.-]+|[{}()[\]:]/g;
/** @type {Record<string, string>} */
const ROOTS = { query: "Query", mutation: "Mutation", subscription: "Subscription" };

/** The innermost open brackets at the end of these tokens. @param {Schema} schema @param {string[]} tokens */
function frameAfter(schema, tokens) {
  /** @type {Frame[]} */
  const frames = [];
  let opening = "";
  /** @param {string} type @param {boolean} input */
  const enter = (type, input) => frames.push({ type, input, parts: partsOf(schema.get(type)) });
  tokens.forEach((token, at) => {
    const frame = frames.at(-1);
    if (token === "{") {
      enter(opening || (frame ? named(frame.last?.type) : "Query"), frame?.input ?? false);
      if (frame) frame.value = frame.list;
      opening = "";
    } else if (token === "(")
      frames.push({ type: "", input: true, parts: frame?.last?.args ?? [] });
    else if (token === "}" || token === ")") frames.pop();
    else if (tokens[at - 1] === "on" && schema.has(token)) opening = token;
    else if (!frame) opening = Object.hasOwn(ROOTS, token) ? ROOTS[token] : opening;
    else if (token === ":") frame.value = frame.input;
    else if (token === "[" || token === "]") frame.value = frame.list = token === "[";
    else if (frame.value) frame.value = frame.list;
    else frame.last = frame.parts.find(({ name }) => name === token);
  });
  return frames.at(-1);
}

/**
 * The word being typed, and what it could become.
 * @param {Schema} schema @param {string} before The query up to the caret.
 * @returns {{typed: string, offers: {text: string, help: string | null}[]}}
 */
export function completions(schema, before) {
  const typed = before.match(/\w*$/)?.[0] ?? "";
  // The mark stands in for the word. If a comment, string or variable swallows it, nothing is offered.
  const all = [...(`${before.slice(0, before.length - typed.length)}_`.match(TOKEN) ?? [])];
  if (all.pop() !== "_") return { typed, offers: [] };
  const tokens = all.filter((token) => !token.startsWith("#"));
  const frame = frameAfter(schema, tokens);
  const kinds = schema.get(frame?.type ?? "")?.possibleTypes ?? [];
  /** @param {Part[]} parts @param {string} [end] */
  const offered = (parts, end = "") =>
    parts.map(({ name, description }) => ({ text: name + end, help: description }));
  /** @param {string[]} texts */
  const plain = (texts) => texts.map((text) => ({ text, help: null }));

  let offers;
  if (!frame) offers = plain(tokens.length ? [] : ["query", "mutation"]);
  else if (tokens.at(-1) === "on") offers = plain(kinds.map(({ name }) => name));
  else if (frame.value) offers = offered(schema.get(named(frame.last?.type))?.enumValues ?? []);
  else if (frame.input) offers = offered(frame.parts, ": ");
  else offers = [...offered(frame.parts), ...plain(kinds.map(({ name }) => `... on ${name}`))];
  return {
    typed,
    offers: offers.filter(
      ({ text }) => text !== typed && text.toLowerCase().startsWith(typed.toLowerCase()),
    ),
  };
}
