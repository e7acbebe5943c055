import { found, gql } from "./api.js";

/** @import {Ruleset} from "./types.js" */

const QUERY = `{ rulesets {
  name title minPlayers maxPlayers campaign cooperative scoreLabel
  verbs { name help actor usage example parameters { ...parameter } otherKeys { ...parameter } }
  rules { id text basis waivable checked }
  options { name rule text }
  settings { name help example choices required secret }
} }
fragment parameter on Parameter { name help form keyed optional many words least most }`;

/** @type {Promise<Ruleset[]> | undefined} */
let asked;

/** Every game's declarations, fetched once. */
export function rulesets() {
  asked ??= gql(QUERY).then(
    (data) => data.rulesets,
    (error) => {
      asked = undefined;
      throw error;
    },
  );
  return asked;
}

/** @param {string} name */
export async function rulesetNamed(name) {
  return found((await rulesets()).find((ruleset) => ruleset.name === name) ?? null, "game");
}
