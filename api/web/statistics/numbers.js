/** Figures as they are written. */

/**
 * @typedef {{hits: number, of: number, value: number | null, low: number | null,
 *   high: number | null, chance: number | null}} Rate
 */
export const RATE = "hits of value low high chance";

/** @param {number | null} share */
export const percent = (share) => (share === null ? "–" : `${Math.round(share * 100)}%`);

/** @param {number | null | undefined} value */
export const decimal = (value, digits = 1) =>
  value?.toLocaleString("en", { maximumFractionDigits: digits }) ?? "–";

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} n */
export const ordinal = (n) => `${n}${ENDINGS[ORDINALS.select(n)]}`;

/** @param {number[]} values */
export const sum = (values) => values.reduce((a, b) => a + b, 0);

/** @type {Record<string, string>} */
export const MODES = { COMPETITIVE: "Competitive", TEAM: "Team", COOP: "Co-op", SOLO: "Solo" };
