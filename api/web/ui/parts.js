/** The pieces that screens are laid out with. */

import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** @import {Child} from "../core/dom.js" */
/** @typedef {"good" | "bad" | "warn" | "plain"} Tone */

/** @param {string} title @param {Child} [lead] @param {Child[]} actions */
export const pageHead = (title, lead, ...actions) =>
  h(
    "div",
    { class: "page-head" },
    h("div", null, h("h1", null, title), lead && h("p", { class: "muted" }, lead)),
    actions.some(Boolean) && h("div", { class: "row" }, ...actions),
  );

/** @param {Child} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card stack" }, title && h("h2", null, title), ...children);

/** @param {Child} summary @param {Child[]} children */
export const tucked = (summary, ...children) =>
  h("details", null, h("summary", null, summary), h("div", { class: "stack" }, ...children));

/** @param {Child} text @param {Tone} [tone] */
export const badge = (text, tone = "plain") => h("span", { class: ["badge", tone] }, text);

/** @param {Tone} tone @param {Child[]} children */
export const notice = (tone, ...children) =>
  h(
    "div",
    { class: ["notice", tone], role: tone === "bad" ? "alert" : null },
    tone !== "plain" && icon(tone === "good" ? "check" : "warning"),
    h("div", { class: "stack tight" }, ...children),
  );

/** Text in which no rule's id breaks at a hyphen. @param {string} text */
export const unbroken = (text) =>
  text
    .split(/\b([A-Z]{2}-[A-Z]+-\d+)\b/)
    .map((piece, at) => (at % 2 ? h("span", { class: "unbroken" }, piece) : piece));

/** A message of the API's, whose `quoted` words are notation. @param {string} text */
export const prose = (text) =>
  text
    .split(/`([^`]+)`/)
    .flatMap((piece, at) => (at % 2 ? h("code", null, piece) : unbroken(piece)));

/** @param {import("../core/types.js").Refusal} refusal @param {Child[]} actions */
export function refusalNotice({ message, findings }, ...actions) {
  const more = findings.map((finding) => finding.message).filter((text) => !message.includes(text));
  return notice(
    "bad",
    [message, ...more].map((text) => h("p", null, prose(text))),
    actions.some(Boolean) && h("div", { class: "row" }, ...actions),
  );
}

/** @param {string} ruleset @param {string} rule */
export const ruleLink = (ruleset, rule) =>
  h("a", { class: "rule", href: href(`/rules/${ruleset}`, { rule }) }, rule);

/** The class that sets `--seat` to a seat's colour. @param {number} seat */
export const seatClass = (seat) => `seat-${seat % 8}`;

/** @param {string} name */
export const initial = (name) => ([...name][0] ?? "").toUpperCase();

/** A name with its counter. @param {string} name @param {number} [seat] */
export const playerTag = (name, seat = -1) =>
  h(
    "span",
    { class: ["player", seat >= 0 && seatClass(seat)] },
    h("span", { class: "counter", "data-initial": initial(name), "aria-hidden": true }),
    h("bdi", null, name),
  );

/** @param {string} label @param {[text: Child, href: string, current: boolean][]} links */
export const tabs = (label, links) =>
  h(
    "nav",
    { class: "tabs", "aria-label": label },
    links.map(([text, to, current]) =>
      h("a", { href: to, "aria-current": current && "page" }, text),
    ),
  );

/**
 * A table that scrolls within itself. A heading that begins with `#` marks a column of figures.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  /** @param {number} column */
  const align = (column) => ({ class: headings[column]?.startsWith("#") && "figure" });
  const head = headings.map((text, at) => h("th", align(at), text.replace(/^#/, "")));
  const body = rows.map((row) =>
    h(
      "tr",
      null,
      row.map((cell, at) => h("td", align(at), cell)),
    ),
  );
  return h(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
    h("table", null, h("thead", null, h("tr", null, head)), h("tbody", null, body)),
  );
}
