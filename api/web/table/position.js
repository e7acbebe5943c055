/** The record as the table needs it, and what follows from it for this reader. */

import { h } from "../core/dom.js";
import { rulesetNamed } from "../core/rulesets.js";
import { may, session } from "../core/session.js";
import { listed } from "../core/words.js";
import { explanation, lineOf } from "../ui/entry.js";
import { icon } from "../ui/icons.js";
import { loadRecord } from "../ui/record-head.js";

/** @import {Player, Step} from "../core/types.js" */

const FIELDS = `undoable deal { sealed seat }
  state { json stopped
    awaiting(side: true) { actor verb prefix side choices { arguments { name values } } } }
  entries(last: 8) { number line outcomes { text notable data } findings { rule message } }`;

/** @param {string} id */
export async function loadPosition(id) {
  const record = await loadRecord(id, FIELDS);
  /** @type {Player[]} */
  const players = record.players;
  /** @type {Step[]} */
  const awaited = record.state.awaiting;
  const names = players.map(({ name }) => name);
  const sealed = Boolean(record.deal?.sealed);
  const me = players.find((player) => player.id === session.player?.id)?.name ?? null;
  const allowed = may("PLAYER") ? awaited.filter(({ actor }) => !sealed || actor === me) : [];
  return {
    record,
    names,
    me,
    sealed,
    writes: may("PLAYER") && (!sealed || me !== null || may("ARBITER")),
    steps: allowed.toSorted((a, b) => Number(a.side) - Number(b.side)),
    verbs: (await rulesetNamed(record.state.stopped ? "result" : record.ruleset)).verbs,
    /** @type {boolean} */
    stopped: record.state.stopped || record.ruleset === "result",
    playing: record.status === "PLAYING",
  };
}

/** @typedef {Awaited<ReturnType<typeof loadPosition>>} Position */

/** Who is awaited, or how it ended. @param {Position} position */
export function headline({ record, me, names }) {
  /** @type {{winners: string[], awaiting: {actor: string, verb: string}[]}} */
  const { winners, awaiting } = record.state.json;
  if (record.status === "ABANDONED") return "Abandoned";
  if (record.status === "FINISHED") {
    if (!winners.length) return "Finished with no winner";
    return [icon("crown"), ` ${listed(winners)} ${winners.length > 1 ? "win" : "wins"}`];
  }
  // Whoever can only join in, such as an ally, is not being waited for.
  const steps = awaiting.filter(({ actor }) => actor !== "table");
  const actors = steps.filter(({ verb }) => verb === steps[0].verb).map(({ actor }) => actor);
  if (!actors.length) return "Up to the table";
  if (actors.length === 1) return actors[0] === me ? "Your turn" : `${actors[0]}’s turn`;
  return `Waiting for ${actors.length === names.length ? "everyone" : listed(actors)}`;
}

/** What came of the last entry, for a screen too narrow to show the list beside the steps. @param {Position} position */
export function justNow({ record }) {
  const last = record.entries.at(-1);
  return last && [h("span", { class: "eyebrow" }, "Just now"), explanation(last)];
}

/** The newest first, each a link into the replay. @param {Position} position */
export function latestEntries({ record, names }) {
  /** @type {(import("../ui/entry.js").Entry & {number: number})[]} */
  const entries = record.entries;
  if (!entries.length) return h("p", { class: "muted" }, "Nothing has been entered yet.");
  const items = entries
    .toReversed()
    .map((entry) =>
      h(
        "li",
        null,
        h(
          "a",
          { class: "entry", href: `#/records/${record.id}/replay?at=${entry.number}` },
          h("span", { class: "entry-number" }, entry.number),
          h("span", null, lineOf(entry.line, names), explanation(entry)),
        ),
      ),
    );
  return h("ol", { class: "entries" }, items);
}
