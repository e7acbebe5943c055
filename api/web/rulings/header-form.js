/** Correcting a record's title, day, players, house rules and settings. */

import { gql } from "../core/api.js";
import { fill, h, newId } from "../core/dom.js";
import { PERMANENT, capital, quote, unquote } from "../core/words.js";
import { ask } from "../ui/asking.js";
import { button, checkbox, field, select } from "../ui/controls.js";

/** @param {string[]} lines @returns {Record<string, string>} */
function valuesOf(lines) {
  const pairs = lines.map((line) => line.match(/^([\w-]+):\s*(.*)/));
  return Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1], pair[2]]] : [])));
}

/** @param {string} [list] */
const itemsOf = (list = "") =>
  (list.match(/(?:"(?:\\.|[^"\\])*"|[^,])+/g) ?? []).map((item) => unquote(item.trim()));

/** @param {string[]} names @param {string[]} known */
function seats(names, known) {
  const list = newId();
  const rows = h("div", { class: "stack tight" });
  /** @param {() => unknown} change */
  const then = (change) => () => {
    change();
    draw();
  };
  function draw() {
    const inputs = names.map((value, seat) => {
      const input = h("input", { value, list, required: true, "aria-label": `Seat ${seat + 1}` });
      input.addEventListener("input", () => (names[seat] = input.value));
      const remove = then(() => names.splice(seat, 1));
      return h(
        "div",
        { class: "spread" },
        input,
        button(`Remove seat ${seat + 1}`, remove, { kind: "quiet", icon: "close", iconOnly: true }),
      );
    });
    fill(
      rows,
      inputs,
      button(
        "Add a seat",
        then(() => names.push("")),
        { small: true, icon: "plus" },
      ),
    );
  }
  draw();
  return h(
    "div",
    { class: "field" },
    h("span", { class: "label" }, "Players, clockwise"),
    rows,
    h(
      "datalist",
      { id: list },
      known.map((value) => h("option", { value })),
    ),
  );
}

/** @param {import("./trial.js").Trial} trial */
export async function correctHeader(trial) {
  const { record, edits } = trial;
  const { players } = await gql("{ players { name } }");
  const stored = valuesOf(record.text.split("\n\n")[0].split("\n"));
  const tried = edits.filter(({ kind }) => kind === "SET_HEADER");
  const shown = { ...stored, ...valuesOf(tried.map(({ line }) => line ?? "")) };
  const names = itemsOf(shown.players);
  const options = new Set(itemsOf(shown.options));

  /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
  const inputs = {
    title: h("input", { value: shown.title, maxlength: 200 }),
    date: h("input", { value: shown.date, type: "date" }),
  };
  const settings = record.rules.settings.filter(({ secret }) => !(secret && record.deal));
  for (const { name, choices, required } of settings) {
    const offered = [...(required ? [] : [""]), ...choices];
    inputs[name] = choices.length
      ? select(
          offered.map((choice) => [choice, choice || "Not given"]),
          shown[name] ?? "",
        )
      : h("input", { value: shown[name], required });
  }

  function submit() {
    /** @param {string[]} items */
    const list = (items) => items.map(quote).join(", ");
    /** @type {Record<string, string>} */
    const was = { ...stored, players: list(itemsOf(stored.players)) };
    const now = {
      ...Object.fromEntries(
        Object.entries(inputs).map(([key, input]) => [key, input.value.trim()]),
      ),
      players: list(names),
      options: list([...options].sort()),
    };
    const changed = Object.entries(now).filter(([key, value]) => value !== (was[key] ?? ""));
    trial.set([
      ...changed.map(([key, value]) => ({ kind: "SET_HEADER", line: `${key}: ${value}` })),
      ...trial.edits.filter(({ kind }) => kind !== "SET_HEADER"),
    ]);
  }

  const fields = [
    field("Title", inputs.title, PERMANENT),
    field("Day", inputs.date),
    seats(
      names,
      players.map((/** @type {{name: string}} */ { name }) => name),
    ),
    settings.map(({ name, help }) => field(capital(name), inputs[name], help)),
    record.rules.options.map(({ name, text }) =>
      checkbox(name, options.has(name), (on) => options[on ? "add" : "delete"](name), text),
    ),
  ];
  ask("Correct the header", fields, "Try it", submit);
}
