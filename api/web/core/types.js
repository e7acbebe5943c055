/** The API's shapes that several modules share; `schema.graphql` describes each field. */

/** @typedef {{id: string, name: string, guest?: boolean}} Player */
/**
 * @typedef {{entry?: number | null, line?: number | null, rule: string, message: string,
 *   waived: boolean, waivable?: boolean}} Finding
 */
/** @typedef {{message: string, findings: Finding[]}} Refusal */
/**
 * @typedef {{actor: string, verb: string, prefix: string, side: boolean,
 *   choices: {arguments: {name: string, values: string[]}[]}[]}} Step
 */
/**
 * @typedef {{name: string, help: string, form: string, keyed: boolean, optional: boolean,
 *   many: boolean, words: string[], least: number | null, most: number | null}} Parameter
 */
/**
 * @typedef {{name: string, help: string, actor: string, usage: string, example: string,
 *   parameters: Parameter[], otherKeys: Parameter | null}} Verb
 */
/**
 * @typedef {{name: string, help: string, example: string, choices: string[], required: boolean,
 *   secret: boolean}} Setting
 */
/**
 * @typedef {{name: string, title: string, minPlayers: number, maxPlayers: number,
 *   campaign: boolean, cooperative: boolean, scoreLabel: string, verbs: Verb[],
 *   settings: Setting[], options: {name: string, rule: string, text: string}[],
 *   rules: {id: string, text: string, basis: string, waivable: boolean, checked: boolean}[]
 * }} Ruleset
 */

export {};
