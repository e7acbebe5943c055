/** What an import would do, or did. */

import { h } from "../core/dom.js";
import { capital, count } from "../core/words.js";
import { firstFew, headlines } from "../statistics/layout.js";
import { button, select } from "../ui/controls.js";
import { badge, card, prose } from "../ui/parts.js";
import { withoutFlags } from "./options.js";

/** @import {Child} from "../core/dom.js" */
/** @typedef {{where: string, text: string, record: string | null}} Note */
/** @typedef {{name: string, plays: number, becomes: string, match: string, similar: string | null}} Name */

/** @type {Record<string, string>} */
const MATCHES = {
  same: "Same name",
  linked: "As last time",
  former: "A former name",
  chosen: "Your choice",
  new: "New",
};

/** @param {{added: number, updated: number, unchanged: number}} report */
export const totals = ({ added, updated, unchanged }) =>
  headlines([
    ["New", added.toLocaleString("en")],
    ["Corrected", updated.toLocaleString("en")],
    ["Known", unchanged.toLocaleString("en")],
  ]);

/** @param {string} title @param {Note[]} notes @param {Child} about @param {Child} [choice] */
export const notesCard = (title, notes, about, choice) =>
  notes.length > 0 &&
  card(
    [title, " ", badge(notes.length)],
    about && h("small", null, about),
    firstFew(notes, 5, (shown) =>
      h(
        "ul",
        { class: "list im-notes" },
        shown.map(({ where, text, record }) =>
          h(
            "li",
            null,
            where && h("b", null, capital(where), ": "),
            prose(withoutFlags(text)),
            record && [" ", h("a", { href: `#/records/${record}` }, "See the record")],
          ),
        ),
      ),
    ),
    choice,
  );

/** @param {Name[]} names @param {string[]} players @param {Map<string, string>} chosen @param {(name: string, becomes: string) => unknown} choose */
export function namesCard(names, players, chosen, choose) {
  const everyone = [
    ...new Set([
      ...players,
      ...names.filter(({ match }) => match === "new").map(({ becomes }) => becomes),
    ]),
  ].sort(new Intl.Collator().compare);
  /** @param {Name} line */
  function row({ name, plays, becomes, match, similar }) {
    const unasked = chosen.has(name)
      ? "Undo my choice"
      : match === "new"
        ? "A new player"
        : becomes;
    const others = everyone.filter((other) => other !== becomes || chosen.has(name));
    const control = select(
      [
        ["", unasked],
        ["Guest", "A guest"],
        ...others.map((other) => /** @type {[string, string]} */ ([other, other])),
      ],
      chosen.get(name) ?? "",
      (value) => choose(name, value),
    );
    Object.assign(control, { ariaLabel: `${name} is` }).dataset.key = `name ${name}`;
    return h(
      "li",
      { class: "im-name" },
      h(
        "span",
        null,
        h("b", null, h("bdi", null, name)),
        h(
          "small",
          null,
          count(plays, "play"),
          " ",
          badge(MATCHES[match], match === "new" ? "warn" : "good"),
        ),
      ),
      control,
      similar &&
        button(`Is this ${similar}?`, () => choose(name, similar), { small: true, icon: "people" }),
    );
  }
  /** Doubts come first, and stay in sight once they are settled. @param {Name} line */
  const doubtful = ({ name, similar }) => Number(Boolean(similar) || chosen.has(name));
  const ordered = names.toSorted((a, b) => doubtful(b) - doubtful(a) || b.plays - a.plays);
  return (
    names.length > 0 &&
    card(
      "Who is who",
      h("small", null, "Each name in the file, and the player whom it stands for here."),
      firstFew(ordered, 8 + chosen.size, (shown) => h("ul", { class: "list" }, shown.map(row))),
    )
  );
}
