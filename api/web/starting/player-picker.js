/** Choosing who plays, in the order of their seats. */

import { gql } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { button, chip } from "../ui/controls.js";
import { playerTag } from "../ui/parts.js";

/** @import {Player} from "../core/types.js" */
/** @typedef {{id: string, ruleset: string, game: string, players: Player[]}} Recent */

const MOST_SHOWN = 12;
const fold = (/** @type {string} */ text) =>
  text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** The group's players, those who played lately first. @param {string | null} like A record to play again. */
export async function loadRegulars(like) {
  const data = await gql(
    `query($like: [ID!]!) { players { name } records(first: 40) { ...recent }
      like: records(filter: { ids: $like }) { ...recent } }
    fragment recent on RecordPage { items { id ruleset game players { name guest } } }`,
    { like: like ? [like] : [] },
  );
  /** @type {Recent[]} */
  const recent = data.records.items;
  /** @type {Player[]} */
  const players = [...recent.flatMap((record) => record.players), ...data.players];
  const names = [...new Set(players.filter(({ guest }) => !guest).map(({ name }) => name))];
  return { names, recent, like: /** @type {Recent | undefined} */ (data.like.items[0]) };
}

/**
 * @param {{names: string[], recent: Recent[]}} regulars @param {string[]} initial
 * @param {(seated: string[]) => void} change
 */
export function playerPicker({ names, recent }, initial, change) {
  let seated = initial;
  const chips = h("div", { class: "row", role: "group", "aria-label": "Players" });
  const input = h("input", {
    "aria-label": "Another player",
    placeholder: "Another name",
    autocomplete: "off",
    autocapitalize: "words",
    oninput: draw,
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      addTyped();
    },
  });

  /** @param {string[]} chosen */
  function seat(chosen) {
    seated = chosen;
    input.value = "";
    draw();
    change(seated);
  }

  function addTyped() {
    const typed = input.value.trim();
    const name = [...seated, ...names].find((known) => fold(known) === fold(typed)) ?? typed;
    if (name) seat([...new Set([...seated, name])]);
  }

  function addGuest() {
    let number = 1;
    while (seated.includes(`Guest ${number}`)) number++;
    seat([...seated, `Guest ${number}`]);
  }

  function draw() {
    const fitting = names.filter((name) => fold(name).includes(fold(input.value)));
    const shown = new Set([...fitting.slice(0, MOST_SHOWN), ...seated]);
    const before = recent[0]?.players.map(({ name }) => name) ?? [];
    fill(
      chips,
      [...shown].map((name) => {
        const at = seated.indexOf(name);
        const tag = playerTag(name, at);
        if (at >= 0) tag.firstElementChild?.setAttribute("data-initial", String(at + 1));
        return chip(
          tag,
          at >= 0,
          () => seat(at >= 0 ? seated.toSpliced(at, 1) : [...seated, name]),
          name,
        );
      }),
      button("Guest", addGuest, { icon: "plus", kind: "quiet", small: true }),
      !seated.length &&
        before.length > 1 &&
        button("Same as last time", () => seat(before), { kind: "quiet", small: true }),
    );
  }

  draw();
  const element = h(
    "div",
    { class: "stack tight picker" },
    chips,
    h("div", { class: "spread" }, input, button("Add", addTyped)),
  );
  return Object.assign(element, { addTyped });
}
