/** Numbers, lists and days as people say them. */

/** @param {number} n @param {string} one */
export const count = (n, one, many = `${one}s`) =>
  `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** A day as the table saw it, never shifted by a time zone. @param {string} iso `YYYY-MM-DD` */
export const day = (iso) =>
  new Date(`${iso}T12:00Z`).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });

/** A moment, by the reader's clock. @param {string} iso */
export const moment = (iso) =>
  new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The reader's own day, as `YYYY-MM-DD`. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Text as one argument of a line. @param {string} text */
export function quote(text) {
  const plain = text
    .replace(/[“”„‟«»]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
  return /^[^\s"#=,:]+$/.test(plain) ? plain : `"${plain.replace(/["\\]/g, "\\$&")}"`;
}

/** @param {string} argument */
export const unquote = (argument) =>
  /^".*"$/.test(argument) ? argument.slice(1, -1).replace(/\\(["\\])/g, "$1") : argument;

export const PERMANENT = "Free text is permanent: it stays even if a player’s name is erased.";
