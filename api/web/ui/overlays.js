/** What appears over a screen: passing messages and dialogs. */

import { ApiError } from "../core/api.js";
import { h, newId, part } from "../core/dom.js";
import { icon } from "./icons.js";

/** @import {Child} from "../core/dom.js" */

/** @param {string} text */
export function toast(text, seconds = 3) {
  const note = h("p", { class: "toast" }, text);
  part("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), seconds * 1000);
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return "Something went wrong in the page. Reload it and try again.";
}

/** Tells of a failure, inside the dialog if one covers the screen. @param {unknown} error */
export function complain(error) {
  const open = document.querySelector("dialog[open]");
  if (!open) return toast(explain(error), 8);
  open.querySelector(":scope > .notice")?.remove();
  open.append(h("p", { class: "notice bad", role: "alert" }, explain(error)));
}

/** Opens a dialog, which is a sheet on a phone. End it with `.close()`. @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  const id = newId();
  const close = {
    class: "button quiet icon-only",
    "aria-label": "Close",
    onclick: () => box.close(),
  };
  const box = h(
    "dialog",
    { "aria-labelledby": id, onclose: () => box.remove() },
    h("div", { class: "spread" }, h("h2", { id }, title), h("button", close, icon("close"))),
    ...children,
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** @param {string} title @param {Child} consequence @param {string} verb @returns {Promise<boolean>} */
export function confirmed(title, consequence, verb) {
  const box = dialog(
    title,
    h("p", null, consequence),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button danger", onclick: () => box.close("yes") }, verb),
      h("button", { class: "button", onclick: () => box.close() }, "Cancel"),
    ),
  );
  return new Promise((done) =>
    box.addEventListener("close", () => done(box.returnValue === "yes")),
  );
}
