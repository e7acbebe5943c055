/** A screen, or a part of one, that is loading, empty or has failed. */

import { ApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { button, linkButton } from "./controls.js";
import { icon } from "./icons.js";
import { explain } from "./overlays.js";

/** @import {Child} from "../core/dom.js" */

export const loading = () =>
  h("div", { class: "loading", role: "status" }, icon("tally"), "Loading…");

/** @param {string} title @param {Child} [text] @param {Child[]} actions */
export const empty = (title, text, ...actions) =>
  h(
    "div",
    { class: "empty" },
    h("p", { class: "empty-title" }, title),
    text && h("p", null, text),
    actions.some(Boolean) && h("div", { class: "row" }, ...actions),
  );

/** @type {Record<string, string>} */
const HEADINGS = {
  OFFLINE: "No connection",
  MISSING: "Not found",
  FORBIDDEN: "Not open to you",
  UNAUTHENTICATED: "You need a link",
};

/** A whole screen's failure. @param {unknown} error @param {() => unknown} retry */
export function failure(error, retry) {
  const code = error instanceof ApiError ? error.code : "";
  return h(
    "div",
    { class: "empty", role: "alert" },
    h("h1", null, HEADINGS[code] ?? "That did not work"),
    h("p", null, explain(error)),
    code === "MISSING" || code === "FORBIDDEN"
      ? linkButton("Go to the start", "#/")
      : code !== "UNAUTHENTICATED" && button("Try again", retry, { kind: "primary" }),
  );
}

/** A part that loads by itself, with its own loading and error state. @param {() => Promise<Child>} draw */
export function later(draw) {
  const holder = h("div", { class: "stack" });
  async function load() {
    fill(holder, loading());
    try {
      fill(holder, await draw());
    } catch (error) {
      fill(holder, empty("That did not load", explain(error), button("Try again", load)));
    }
  }
  load();
  return holder;
}
