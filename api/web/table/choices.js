/** From a step's choices to what each parameter may be, and from values to a line. */

/** @import {Parameter, Step, Verb} from "../core/types.js" */
/** @typedef {Record<string, string[]>} Values By parameter, each as it is typed in a line. */
/** @typedef {{values: string[], closed: boolean}} Offer If not closed, the values are only hints. */

/**
 * What the rules allow for a parameter, given the values of those before it.
 * @param {Step} step @param {Verb} verb @param {Parameter} parameter @param {Values} values
 * @returns {Offer}
 */
export function offered(step, verb, parameter, values) {
  let choices = step.choices.map(
    (choice) => new Map(choice.arguments.map((a) => [a.name, a.values])),
  );
  for (const { name } of verb.parameters.slice(0, verb.parameters.indexOf(parameter))) {
    const given = values[name] ?? [];
    if (!given.length) continue;
    const naming = choices.filter((choice) => given.every((v) => choice.get(name)?.includes(v)));
    choices = naming.length ? naming : choices.filter((choice) => !choice.has(name));
  }
  const listed = [...new Set(choices.flatMap((choice) => choice.get(parameter.name) ?? []))];
  return {
    values: listed,
    closed: choices.length > 0 && choices.every((choice) => choice.has(parameter.name)),
  };
}

/** @param {Step} step @param {Verb} verb @param {Values} values @param {string[]} [pairs] */
export function lineFor(step, verb, values, pairs = []) {
  const given = verb.parameters.filter(({ name }) => values[name]?.length);
  return [
    step.prefix,
    ...given.filter(({ keyed }) => !keyed).flatMap(({ name }) => values[name]),
    ...given.filter(({ keyed }) => keyed).map(({ name }) => `${name}=${values[name].join(",")}`),
    ...pairs,
  ].join(" ");
}

/** The line with these rules waived, besides any that it waives already. @param {string} line @param {string[]} rules */
export function waiving(line, rules) {
  const pieces = line.replace(/[“”]/g, '"').match(/"(?:[^"\\]|\\.)*"|#.*|[^"#]+/g) ?? [];
  const kept = pieces.filter((piece) => !piece.startsWith("#"));
  const waive = `waive=${[...new Set(rules)].join(",")}`;
  const key = /\bwaive\s*=\s*/i;
  const at = kept.findIndex((piece) => !piece.startsWith('"') && key.test(piece));
  if (at < 0) return `${kept.join("").trim()} ${waive}`;
  return kept.with(at, kept[at].replace(key, `${waive},`)).join("");
}
