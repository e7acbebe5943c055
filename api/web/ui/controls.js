/** Buttons and the parts of a form. */

import { h, newId } from "../core/dom.js";
import { icon } from "./icons.js";
import { complain, toast } from "./overlays.js";

/** @import {Attributes, Child} from "../core/dom.js" */
/**
 * @typedef {object} Look
 * @property {"primary" | "quiet" | "danger"} [kind]
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [iconOnly]
 * @property {boolean} [small]
 * @property {boolean} [disabled]
 */

/** @param {string} label @param {Look} look @returns {[Attributes, ...Child[]]} */
function face(label, look) {
  const attributes = {
    class: ["button", look.kind, look.small && "small", look.iconOnly && "icon-only"],
    "aria-label": look.iconOnly ? label : null,
    title: look.iconOnly ? label : null,
    "data-key": label,
    disabled: look.disabled,
  };
  return [attributes, look.icon && icon(look.icon), !look.iconOnly && label];
}

/** Runs one piece of work at a time, and shows its failure. @param {Element} element @param {() => unknown} work */
async function once(element, work) {
  if (element.ariaBusy === "true") return;
  try {
    const working = work();
    if (working instanceof Promise) {
      element.ariaBusy = "true";
      await working;
    }
  } catch (error) {
    complain(error);
  }
  element.ariaBusy = null;
}

/** @param {string} label @param {(() => unknown) | "submit"} act @param {Look} [look] */
export function button(label, act, look = {}) {
  const element = h("button", ...face(label, look));
  element.type = act === "submit" ? "submit" : "button";
  if (act !== "submit") element.addEventListener("click", () => once(element, act));
  return element;
}

/** @param {string} label @param {string} href @param {Look} [look] */
export const linkButton = (label, href, look = {}) =>
  Object.assign(h("a", ...face(label, look)), { href });

/** @param {() => unknown} submit @param {Child[]} children */
export function form(submit, ...children) {
  const element = h("form", { class: "stack" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    once(element, submit);
  });
  return element;
}

/** @param {string} label @param {HTMLElement} control @param {Child} [help] */
export function field(label, control, help) {
  const input = control.querySelector("input") ?? control;
  input.id ||= newId();
  if (help) input.setAttribute("aria-describedby", `${input.id}-help`);
  const hint = help && h("small", { id: `${input.id}-help` }, help);
  return h("div", { class: "field" }, h("label", { for: input.id }, label), control, hint);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change @param {Child} [help] */
export function checkbox(label, checked, change, help) {
  const box = h("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return h(
    "label",
    { class: "checkbox" },
    box,
    h("span", null, label, help && h("small", null, help)),
  );
}

/** A button that is on or off. @param {Child} label @param {boolean} pressed @param {() => void} tap @param {string} [key] */
export const chip = (label, pressed, tap, key = String(label)) =>
  h(
    "button",
    { type: "button", class: "chip", "aria-pressed": pressed, "data-key": key, onclick: tap },
    label,
  );

/**
 * One of a few, all in sight.
 * @template T
 * @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => void} change
 */
export function segmented(label, options, chosen, change) {
  const chips = options.map(([value, text], index) =>
    chip(text, value === chosen, () => {
      chips.forEach((other, at) => (other.ariaPressed = String(at === index)));
      change(value);
    }),
  );
  return h("div", { class: "segmented", role: "group", "aria-label": label }, chips);
}

/** @param {[string, string][]} options @param {string} chosen @param {(value: string) => void} [change] */
export function select(options, chosen, change) {
  const items = options.map(([value, text]) => h("option", { value }, text));
  const element = h("select", { value: chosen, onchange: () => change?.(element.value) }, items);
  return element;
}

/** @param {string} text */
export async function copy(text) {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else {
    // A plain-HTTP local network has no clipboard API.
    const holder = h("textarea", { class: "unseen", value: text, readonly: true });
    (document.querySelector("dialog[open]") ?? document.body).append(holder);
    holder.select();
    document.execCommand("copy");
    holder.remove();
  }
  toast("Copied.");
}
