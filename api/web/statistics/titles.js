/** Counting two titles as one game. */

import { gql, newKey, REFUSAL } from "../core/api.js";
import { fill, h, newId } from "../core/dom.js";
import { button, field, form, select } from "../ui/controls.js";
import { dialog, toast } from "../ui/overlays.js";
import { refusalNotice } from "../ui/parts.js";
import { panel } from "./layout.js";

const MERGE = `mutation($title: String!, $into: String!, $key: String) {
  answer: mergeTitles(title: $title, into: $into, key: $key) { ${REFUSAL} } }`;
const UNMERGE = `mutation($title: String!) { answer: unmergeTitle(title: $title) { ${REFUSAL} } }`;

/** Every game's title, in order. @returns {Promise<string[]>} */
export async function titles() {
  const { statistics } = await gql("{ statistics { games { name } } }");
  return statistics.games
    .map((/** @type {any} */ { name }) => name)
    .sort(new Intl.Collator().compare);
}

/** A box for a title, which offers the known ones. @param {string[]} known @param {import("../core/dom.js").Attributes} attributes */
export function titleInput(known, attributes) {
  const id = newId();
  const input = h("input", { list: id, autocomplete: "off", ...attributes });
  return {
    input,
    control: h(
      "div",
      null,
      input,
      h(
        "datalist",
        { id },
        known.map((value) => h("option", { value })),
      ),
    ),
  };
}

/** @param {() => unknown} redraw */
async function askMerge(redraw) {
  const known = await titles();
  const title = select(
    known.map((name) => [name, name]),
    known[0],
  );
  const into = titleInput(known, { required: true });
  const [problem, key] = [h("div", { class: "stack" }), newKey()];
  async function merge() {
    const { answer } = await gql(MERGE, { title: title.value, into: into.input.value, key });
    if (answer.message) return fill(problem, refusalNotice(answer));
    box.close();
    toast("Merged.");
    await redraw();
  }
  const box = dialog(
    "Merge two titles",
    form(
      merge,
      field("Count the plays of", title),
      field(
        "As plays of",
        into.control,
        "Another title, or a new one. No record changes, and you can undo it.",
      ),
      problem,
      button("Merge", "submit", { kind: "primary" }),
    ),
  );
}

/** @param {() => unknown} redraw */
export async function titlesPanel(redraw) {
  const { titleMerges } = await gql("{ titleMerges { title into } }");
  /** @param {string} title */
  async function unmerge(title) {
    const { answer } = await gql(UNMERGE, { title });
    toast(answer.message ?? "Counted apart again.");
    await redraw();
  }
  return panel(
    "One game, two titles?",
    null,
    "A translation or a new edition can count as the same game.",
    titleMerges.length > 0 &&
      h(
        "ul",
        { class: "list" },
        titleMerges.map((/** @type {any} */ { title, into }) =>
          h(
            "li",
            { class: "spread" },
            h("span", null, h("b", null, title), " counts as ", h("b", null, into)),
            button("Undo", () => unmerge(title), { small: true }),
          ),
        ),
      ),
    button("Merge titles", () => askMerge(redraw)),
  );
}
