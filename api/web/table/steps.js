/** The awaited steps as buttons: the likely ones foremost, the rare ones tucked away. */

import { h } from "../core/dom.js";
import { capital, quote, unquote } from "../core/words.js";
import { button, field, form, select } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/overlays.js";
import { playerTag, prose } from "../ui/parts.js";
import { offered } from "./choices.js";

/** @import {Step, Verb} from "../core/types.js" */
/**
 * @typedef {object} Turn
 * @property {Step[]} steps Those that this reader may take.
 * @property {Verb[]} verbs
 * @property {string[]} names
 * @property {string[]} boardVerbs
 * @property {boolean} sealed In a dealt game the rules cannot be departed from.
 * @property {boolean} stopped
 * @property {boolean} playing
 * @property {(line: string) => Promise<void>} submit
 * @property {(step: Step) => void} open
 * @property {(step: Step) => import("../ui/board.js").Aid} aid
 */

const MOST_QUICK_VALUES = 7;
const MOST_SIDE_VERBS_IN_SIGHT = 3;
const MOST_EXPLAINED = 3;
const MOST_BUTTONS_BESIDE_A_NAME = 3;

/** @param {Turn} turn @param {Step} step */
export const verbOf = (turn, step) =>
  /** @type {Verb} */ (turn.verbs.find(({ name }) => name === step.verb));

/** A step that nobody awaits. @param {string} actor @param {string} verb @returns {Step} */
export const freeStep = (actor, verb) => ({
  actor,
  verb,
  prefix: `${quote(actor)} ${verb}`,
  side: true,
  choices: [],
});

/** The few values that each make a whole line, if the step is as simple as that. @param {Step} step @param {Verb} verb */
function quickValues(step, verb) {
  const [only, ...others] = verb.parameters;
  if (step.side || !only || others.length || only.many || only.keyed) return [];
  const { values, closed } = offered(step, verb, only, {});
  return closed && values.length <= MOST_QUICK_VALUES ? values : [];
}

/** @param {Turn} turn @param {Step} step @param {boolean} leading */
function stepButtons(turn, step, leading) {
  const verb = verbOf(turn, step);
  const { title: label = capital(verb.name), name } = turn.aid(step);
  // Two verbs spelled out value by value would crowd each other.
  const simple = turn.steps.filter(
    (s) => s.actor === step.actor && quickValues(s, verbOf(turn, s)).length,
  );
  const quick = (simple.length === 1 ? quickValues(step, verb) : []).map((value) => {
    const one = button(
      `${label} ${name?.(value) ?? unquote(value)}`,
      () => turn.submit(`${step.prefix} ${value}`),
      {
        kind: leading ? "primary" : undefined,
      },
    );
    one.dataset.value = unquote(value);
    return one;
  });
  const take = () => (verb.parameters.length ? turn.open(step) : turn.submit(step.prefix));
  const whole = quick.length
    ? button(`${label} something else`, take, { kind: "quiet", icon: "pencil", iconOnly: true })
    : button(label, take, { kind: leading ? "primary" : undefined, small: step.side });
  if (!quick.length) whole.title = verb.help;
  const { words = [], form } = verb.parameters[0] ?? {};
  const exhausted = quick.length > 0 && form !== "player" && quick.length === words.length;
  const buttons = exhausted ? quick : [...quick, whole];
  for (const each of buttons) {
    each.dataset.verb = verb.name;
    each.dataset.key = `${step.prefix} ${each.dataset.value ?? ""}`;
  }
  return buttons;
}

/** A row for each actor. @param {Turn} turn @param {Step[]} steps @param {boolean} [lead] Mark each actor's first. */
function rows(turn, steps, lead = false) {
  const actors = [...new Set(steps.map(({ actor }) => actor))];
  // Where everyone keeps a row, it must not move from under the next tap.
  const seat = (/** @type {string} */ actor) => [...turn.names, "table"].indexOf(actor);
  if (steps.some(({ side }) => side)) actors.sort((a, b) => seat(a) - seat(b));
  const drawn = actors.map((actor, row) => {
    const own = steps.filter((step) => step.actor === actor);
    const likely = (/** @type {Step} */ step) =>
      lead && !step.side && step === own[0] && (actor !== "table" || row === 0 || own.length === 1);
    const buttons = own.flatMap((step) => stepButtons(turn, step, likely(step)));
    const long = buttons.length > MOST_BUTTONS_BESIDE_A_NAME;
    return h(
      "div",
      {
        class: ["step-row", long && "step-long"],
        role: "group",
        "aria-label": actor,
        "data-actor": actor,
      },
      actor === "table"
        ? h("span", { class: "muted" }, "Table")
        : playerTag(actor, turn.names.indexOf(actor)),
      h("div", { class: "row" }, buttons),
    );
  });
  return drawn.length > 0 && h("div", { class: "step-rows" }, drawn);
}

/** Any verb by anyone, for what happened out of turn. @param {Turn} turn */
function chooseAnyStep(turn) {
  const actor = select(
    [...turn.names, "table"].map((name) => [name, name]),
    turn.names[0] ?? "table",
  );
  const verb = select(
    turn.verbs.map(({ name, help }) => [name, `${capital(name)}: ${help}`]),
    turn.verbs[0].name,
  );
  function next() {
    box.close();
    const byTable = turn.verbs[verb.selectedIndex].actor === "table";
    turn.open(freeStep(byTable ? "table" : actor.value, verb.value));
  }
  const box = dialog(
    "Something else happened",
    form(
      next,
      field("Who", actor),
      field("What", verb),
      button("Next", "submit", { kind: "primary" }),
    ),
  );
}

/** @param {Turn} turn */
function departures(turn) {
  /** @param {string} verb @param {string} title @param {string} consequence */
  const ending = (verb, title, consequence) =>
    button(
      title,
      async () => {
        if (await confirmed(`${title}?`, consequence, capital(verb)))
          await turn.submit(`table ${verb}`);
      },
      { small: true },
    );
  const awaited = new Set(
    turn.steps.filter((s) => !s.side && s.actor !== "table").map((s) => s.actor),
  );
  const free = turn.playing && !turn.sealed;
  return h(
    "div",
    { class: "row" },
    free &&
      !turn.stopped &&
      [...awaited].map((actor) =>
        button(`Skip ${actor}’s step`, () => turn.submit(`${quote(actor)} skip`), { small: true }),
      ),
    free && button("Something else happened", () => chooseAnyStep(turn), { small: true }),
    button("Add a note", () => turn.open(freeStep("table", "note")), { small: true }),
    free &&
      !turn.stopped &&
      ending("stop", "Stop recording moves", "You can still give the scores and the winner."),
    turn.playing &&
      ending("abandon", "Abandon the game", "It ends with no result, and counts in no statistics."),
  );
}

/** @param {Turn} turn */
export function stepPanel(turn) {
  const sideVerbs = new Set(turn.steps.filter((step) => step.side).map((step) => step.verb));
  const crowded = sideVerbs.size > MOST_SIDE_VERBS_IN_SIGHT;
  const onBoard = turn.steps.filter((step) => turn.boardVerbs.includes(step.verb));
  const foremost = turn.steps.filter((step) => !onBoard.includes(step) && !(step.side && crowded));
  const main = new Map(
    foremost.filter((step) => !step.side).map((step) => [verbOf(turn, step), step]),
  );
  const tapping = onBoard.some((step) => !step.side);
  const hints = [...main].map(([verb, step]) =>
    h(
      "small",
      null,
      h("b", null, turn.aid(step).title ?? capital(verb.name)),
      ": ",
      prose(verb.help),
    ),
  );
  return {
    foremost: [rows(turn, foremost, !tapping), !tapping && main.size <= MOST_EXPLAINED && hints],
    rare: [
      rows(
        turn,
        turn.steps.filter((step) => !foremost.includes(step)),
      ),
      departures(turn),
    ],
  };
}
