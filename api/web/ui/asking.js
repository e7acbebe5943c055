/** Asking for a few words, or for a few fields in a dialog. */

import { h } from "../core/dom.js";
import { inTab } from "../core/storage.js";
import { PERMANENT } from "../core/words.js";
import { button, field, form } from "./controls.js";
import { dialog } from "./overlays.js";

/** @import {Child} from "../core/dom.js" */

/**
 * A box for words that go into the log. What is typed outlasts a reload, until `sent` is called.
 * @param {string} label @param {string} key Names the draft. @param {{required?: boolean}} [how]
 */
export function freeText(label, key, { required = true } = {}) {
  const box = h("textarea", {
    rows: 3,
    maxlength: 4000,
    required,
    value: inTab.get(`draft.${key}`) ?? "",
    oninput: () => inTab.set(`draft.${key}`, box.value || null),
  });
  return {
    element: field(label, box, PERMANENT),
    text: () => box.value,
    sent() {
      box.value = "";
      inTab.set(`draft.${key}`, null);
    },
  };
}

/**
 * A form in a dialog, which closes once `submit` has succeeded.
 * @param {string} title @param {Child} fields @param {string} verb @param {() => unknown} submit
 * @param {"primary" | "danger"} [kind]
 */
export function ask(title, fields, verb, submit, kind = "primary") {
  async function send() {
    await submit();
    box.close();
  }
  const box = dialog(title, form(send, fields, button(verb, "submit", { kind })));
  /** @type {HTMLElement | null} */ (box.querySelector("input, textarea, select"))?.focus();
}
