/** The schema, a type at a time. */

import { remember } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { button, chip, field } from "../ui/controls.js";
import { badge, card, prose } from "../ui/parts.js";
import { named, partsOf, written } from "./schema.js";

/** @import {Part, Schema} from "./schema.js" */

const ROOTS = ["Query", "Mutation", "Subscription"];
const MOST_FOUND = 40;

/** @param {Schema} schema @param {string | null} first The type to begin at. */
export function schemaBrowser(schema, first) {
  const trail = [first && schema.has(first) ? first : "Query"];
  const search = h("input", { type: "search", autocapitalize: "none", oninput: draw });
  const roots = h("div", { class: "row" });
  const page = h("div", {
    class: "stack tight schema-page",
    tabindex: 0,
    role: "group",
    "aria-label": "Types and fields",
  });

  /** @param {string} [name] With none, goes back. */
  function open(name) {
    if (name) trail.push(name);
    else trail.pop();
    search.value = "";
    remember({ type: trail.at(-1) });
    draw();
    page.focus({ preventScroll: true });
  }
  /** @param {string} name @param {string} [text] */
  const link = (name, text = name) =>
    h("button", { type: "button", class: "schema-type", onclick: () => open(name) }, text);
  /** @param {Part} part */
  const typed = ({ type, defaultValue }) =>
    type && [
      ": ",
      link(named(type), written(type)),
      defaultValue && defaultValue !== "null" && ` = ${defaultValue}`,
    ];
  /** @param {Part} part @param {string} [owner] */
  const row = (part, owner) =>
    h(
      "li",
      null,
      h(
        "p",
        { class: "notation" },
        owner && [link(owner), "."],
        h("strong", null, part.name),
        typed(part),
      ),
      part.args?.map((arg) => h("p", { class: "notation schema-argument" }, arg.name, typed(arg))),
      h("small", null, prose(part.description ?? "")),
    );

  /** @param {string} word */
  function found(word) {
    /** @param {{name: string}} thing */
    const fits = ({ name }) => name.toLowerCase().includes(word);
    const types = [...schema.values()];
    const parts = types.flatMap((type) =>
      partsOf(type)
        .filter(fits)
        .map((part) => ({ part, type })),
    );
    const rows = [
      ...types.filter(fits).map(({ name }) => h("li", { class: "notation" }, link(name))),
      ...parts.slice(0, MOST_FOUND).map(({ part, type }) => row(part, type.name)),
    ];
    return rows.length
      ? h("ul", { class: "list" }, rows)
      : h("p", { class: "muted" }, "No type or field has such a name.");
  }

  function described() {
    const type = schema.get(trail.at(-1) ?? "");
    return (
      type && [
        h(
          "div",
          { class: "row" },
          trail.length > 1 &&
            button("Back", () => open(), {
              icon: "back",
              iconOnly: true,
              small: true,
              kind: "quiet",
            }),
          h("h3", null, type.name),
          badge(type.kind.toLowerCase().replace("_", " ")),
        ),
        type.description && h("p", null, prose(type.description)),
        type.possibleTypes &&
          h(
            "p",
            { class: "row notation" },
            "One of",
            type.possibleTypes.map(({ name }) => link(name)),
          ),
        h(
          "ul",
          { class: "list" },
          partsOf(type).map((part) => row(part)),
        ),
      ]
    );
  }

  function draw() {
    const word = search.value.trim().toLowerCase();
    fill(
      roots,
      ROOTS.map((name) => chip(name, name === trail.at(-1), () => open(name))),
    );
    fill(page, word ? found(word) : described());
    page.scrollTop = 0;
  }
  draw();
  return card("Schema", field("Find a type or field", search), roots, page);
}
