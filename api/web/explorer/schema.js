/** The schema, by introspection. */

import { gql } from "../core/api.js";

/** @typedef {{kind: string, name: string | null, ofType?: Reference}} Reference */
/**
 * A field, an argument or an enum's value.
 * @typedef {{name: string, description: string | null, type?: Reference, args?: Part[],
 *   defaultValue?: string | null}} Part
 */
/**
 * @typedef {{name: string, kind: string, description: string | null, fields: Part[] | null,
 *   inputFields: Part[] | null, enumValues: Part[] | null, possibleTypes: {name: string}[] | null}} Type
 */
/** @typedef {Map<string, Type>} Schema */

const QUERY = `{ __schema { types {
    name kind description possibleTypes { name } enumValues { name description }
    fields { name description type { ...reference } args { ...input } } inputFields { ...input }
  } } }
  fragment input on __InputValue { name description defaultValue type { ...reference } }
  fragment reference on __Type { ${"kind name ofType { ".repeat(5)} kind name ${"}".repeat(5)} }`;

/** @returns {Promise<Schema>} */
export async function loadSchema() {
  /** @type {Type[]} */
  const types = (await gql(QUERY)).__schema.types;
  return new Map(
    types.filter(({ name }) => !name.startsWith("__")).map((type) => [type.name, type]),
  );
}

/** The type inside any lists. @param {Reference} [reference] @returns {string} */
export const named = (reference) => (reference ? (reference.name ?? named(reference.ofType)) : "");

/** As in a query, such as `[Edit!]!`. @param {Reference} [reference] @returns {string} */
export function written(reference) {
  if (reference?.kind === "NON_NULL") return `${written(reference.ofType)}!`;
  if (reference?.kind === "LIST") return `[${written(reference.ofType)}]`;
  return reference?.name ?? "";
}

/** @param {Type} [type] */
export const partsOf = (type) => type?.fields ?? type?.inputFields ?? type?.enumValues ?? [];
