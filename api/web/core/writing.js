/** Mutations whose refusal needs no more than its message. */

import { ApiError, gql } from "./api.js";

export const REFUSED = "__typename ... on Refusal { message }";

/**
 * The answer of a mutation's one field, which selects `REFUSED`. A refusal is thrown.
 * @param {string} mutation @param {Record<string, unknown>} [variables] @returns {Promise<any>}
 */
export async function write(mutation, variables) {
  const [answer] = Object.values(await gql(mutation, variables));
  if (answer.__typename === "Refusal") throw new ApiError(answer.message, "REFUSED");
  return answer;
}
