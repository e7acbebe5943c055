/** The form of one step, built from its verb's declaration and its choices. */

import { fill, h } from "../core/dom.js";
import { capital, listed, PERMANENT, quote, today } from "../core/words.js";
import { button, field, form } from "../ui/controls.js";
import { dialog } from "../ui/overlays.js";
import { notice, prose, tucked } from "../ui/parts.js";
import { lineFor, offered } from "./choices.js";
import { parameterInput, stepper } from "./inputs.js";

/** @import {Parameter, Step, Verb} from "../core/types.js" */
/** @import {Values} from "./choices.js" */
/** @typedef {(line: string, answers: Element, done: () => void) => Promise<void>} Enter */

/** @typedef {{key: string, value: string}} Pair */
/**
 * All but `aid` are for a line that is being corrected.
 * @typedef {{aid?: import("../ui/board.js").Aid, label?: string, note?: string, pairs?: Pair[], instead?: () => void}} Extras
 */

const MOST_OPTIONAL_IN_SIGHT = 3;

/** Those worth showing at once; the rest are tucked away. @param {Step} step @param {Verb} verb @param {Values} values */
function foremost(step, verb, values) {
  const needed = verb.parameters.filter((p) => !p.optional || !p.keyed || values[p.name]);
  const likely = verb.parameters.filter((parameter) => {
    const offer = offered(step, verb, parameter, {});
    if (needed.includes(parameter) || (offer.closed && !offer.values.length)) return false;
    return offer.values.length || parameter.many || parameter.form === "integer";
  });
  return new Set([...needed, ...likely.slice(0, MOST_OPTIONAL_IN_SIGHT)]);
}

/** Further `key=value` pairs, such as score lines. @param {Parameter} parameter @param {Pair[]} given @param {() => void} change */
function pairsInput(parameter, given, change) {
  /** @type {Pair[]} */
  const pairs = [];
  const rows = h("div", { class: "stack tight" });
  function add({ key = "", value = "" } = {}) {
    const pair = { key, value };
    const label = `Line ${pairs.push(pair)}`;
    /** @param {Partial<typeof pair>} part */
    const set = (part) => Object.assign(pair, part) && change();
    const name = h("input", {
      "aria-label": `${label} name`,
      placeholder: "Name",
      value: key,
      oninput: () => set({ key: name.value.trim().replace(/\s+/g, "-") }),
    });
    rows.append(
      h(
        "div",
        { class: "spread" },
        name,
        stepper(label, parameter, value, (value) => set({ value })),
      ),
    );
    name.focus();
  }
  given.forEach(add);
  return {
    element: h(
      "div",
      { class: "stack tight" },
      h("small", null, prose(parameter.help)),
      rows,
      button("Add a line", add, { icon: "plus", small: true }),
    ),
    words: () => pairs.filter((p) => p.key && p.value).map((p) => `${p.key}=${p.value}`),
  };
}

/** @param {Step} step @param {Verb} verb @param {string[]} names @param {Values} given @param {Enter} enter @param {Extras} [extras] */
export function openStepForm(step, verb, names, given, enter, extras = {}) {
  const { aid = {} } = extras;
  const values = { ...aid.preset, ...given };
  for (const { name, form } of verb.parameters) if (form === "date") values[name] ??= [today()];
  const inSight = foremost(step, verb, values);
  const preview = h("output", { class: "notation muted", "aria-live": "off" });
  const answers = h("div", { class: "stack" });
  const note = h("input", { autocomplete: "off", value: extras.note, oninput: update });
  const pairs = verb.otherKeys && pairsInput(verb.otherKeys, extras.pairs ?? [], update);
  const slots = verb.parameters.map((parameter) => ({ parameter, holder: h("div"), drawnFor: "" }));

  function line() {
    const remark = note.value.trim() ? [`note=${quote(note.value)}`] : [];
    return lineFor(step, verb, values, [...(pairs?.words() ?? []), ...remark]);
  }

  /** An earlier value can change what a later parameter may be. */
  function update() {
    for (const slot of slots) {
      const { name, optional, many } = slot.parameter;
      const offer = offered(step, verb, slot.parameter, values);
      if (slot.drawnFor === JSON.stringify(offer)) continue;
      const legal = (/** @type {string} */ value) => !offer.closed || offer.values.includes(value);
      if (slot.drawnFor) values[name] = (values[name] ?? []).filter(legal);
      const forced = offer.closed && offer.values.length === 1 && !many && !optional;
      if (forced && !values[name]?.length) values[name] = offer.values;
      slot.drawnFor = JSON.stringify(offer);
      slot.holder.hidden =
        inSight.has(slot.parameter) && optional && offer.closed && !offer.values.length;
      const input = parameterInput(
        slot.parameter,
        offer,
        names,
        values[name] ?? [],
        (chosen) => {
          values[name] = chosen;
          update();
        },
        aid,
      );
      fill(slot.holder, input);
    }
    preview.textContent = line();
  }

  function submit() {
    const missing = verb.parameters.filter((p) => !p.optional && !values[p.name]?.length);
    if (!missing.length) return enter(line(), answers, () => box.close());
    return fill(
      answers,
      notice("bad", `Fill in ${listed(missing.map((p) => `“${capital(p.name)}”`))}.`),
    );
  }

  function instead() {
    box.close();
    extras.instead?.();
  }

  update();
  const holders = (/** @type {boolean} */ shown) =>
    slots.filter(({ parameter }) => inSight.has(parameter) === shown).map(({ holder }) => holder);
  const box = dialog(
    `${step.actor === "table" ? "Table" : step.actor}: ${aid.title ?? capital(verb.name)}`,
    form(
      submit,
      h("p", { class: "muted" }, prose(verb.help)),
      holders(true),
      verb.name === "note"
        ? h("small", null, PERMANENT)
        : tucked("More", holders(false), pairs?.element, field("Note", note, PERMANENT)),
      extras.instead && button("Another step or player", instead, { small: true }),
      answers,
      h(
        "div",
        { class: "spread step-submit" },
        preview,
        button(extras.label ?? "Enter", "submit", { kind: "primary" }),
      ),
    ),
  );
  // Raise the keyboard only where typing comes first.
  const first = holders(true)[0]?.querySelector(".chip, select, input");
  if (first instanceof HTMLInputElement && !first.value) first.focus();
}
