/** Writing an edit's line with the table's own forms, for the position that the edits lead to. */

import { gql } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { rulesetNamed } from "../core/rulesets.js";
import { PERMANENT, capital, unquote } from "../core/words.js";
import { openStepForm } from "../table/step-form.js";
import { freeStep } from "../table/steps.js";
import { button, field, form, select } from "../ui/controls.js";
import { dialog } from "../ui/overlays.js";
import { playerTag, tucked } from "../ui/parts.js";
import { leadingTo } from "./edits.js";
import { readLine } from "./line-values.js";

/** @import {Step, Verb} from "../core/types.js" */
/** @import {Edit} from "./shapes.js" */
/** @import {Trial} from "./trial.js" */
/** @typedef {{steps: Step[], verbs: Verb[], names: string[]}} Position */

const STATE = `query($id: ID!, $edits: [Edit!]!, $restore: Int) { record(id: $id) {
  whatIf(edits: $edits, restore: $restore) { state { json stopped
    awaiting(side: true) { actor verb prefix side choices { arguments { name values } } } } } } }`;

/** @param {Trial} trial @param {Edit[]} edits @returns {Promise<Position>} */
async function positionAfter({ record, restore }, edits) {
  const { state } = (await gql(STATE, { id: record.id, edits, restore })).record.whatIf;
  const seated = record.players.map(({ name }) => name);
  return {
    steps: state?.awaiting ?? [],
    verbs: (await rulesetNamed(state?.stopped ? "result" : record.ruleset)).verbs,
    names: [...new Set([...seated, ...Object.keys(state?.json.players ?? {})])],
  };
}

/** The awaited step, or else one with free arguments. @param {Position} position @param {string} actor @param {string} verb @returns {Step} */
const stepOf = ({ steps }, actor, verb) =>
  steps.find((step) => step.actor === actor && step.verb === verb) ?? freeStep(actor, verb);

/** Each value spelt as the step offers it, with or without quotes. @param {Record<string, string[]>} values @param {Step} step */
function asOffered(values, { choices }) {
  const offered = choices.flatMap((choice) => choice.arguments.flatMap((each) => each.values));
  /** @param {string} value */
  const spelt = (value) => offered.find((other) => unquote(other) === unquote(value)) ?? value;
  return Object.fromEntries(
    Object.entries(values).map(([name, given]) => [name, given.map(spelt)]),
  );
}

/**
 * @param {string} title @param {Position} position @param {string} line
 * @param {(step: Step) => void} open @param {(line: string) => void} accept
 */
function chooseStep(title, position, line, open, accept) {
  const { steps, verbs, names } = position;
  /** @param {() => void} next */
  const then = (next) => () => {
    box.close();
    next();
  };
  /** @param {Step[]} some */
  const rows = (some) =>
    [...new Set(some.map(({ actor }) => actor))].map((actor) =>
      h(
        "div",
        { class: "row", role: "group", "aria-label": actor },
        actor === "table" ? "Table" : playerTag(actor, names.indexOf(actor)),
        some
          .filter((step) => step.actor === actor)
          .map((step) =>
            button(
              capital(step.verb),
              then(() => open(step)),
              { small: true },
            ),
          ),
      ),
    );
  const verb = h("select");
  /** @param {string} who */
  function offerVerbs(who) {
    const theirs = verbs.filter(({ actor }) => actor !== (who === "table" ? "player" : "table"));
    fill(
      verb,
      theirs.map(({ name }) => h("option", { value: name }, capital(name))),
    );
  }
  const actors = [...names, "table"];
  const actor = select(
    actors.map((name) => [name, name === "table" ? "The table" : name]),
    actors[0],
    offerVerbs,
  );
  offerVerbs(actor.value);
  const text = h("input", {
    class: "notation",
    value: line,
    required: true,
    autocapitalize: "none",
    spellcheck: "false",
  });
  const awaited = steps.filter(({ side }) => !side);
  const box = dialog(
    title,
    awaited.length > 0 && [h("p", { class: "eyebrow" }, "Awaited at this point"), rows(awaited)],
    awaited.length > 0 && h("p", { class: "eyebrow" }, "Or any other step"),
    h(
      "div",
      { class: "field-row" },
      field("Who", actor),
      field("Does what", verb),
      button(
        "Go on",
        then(() => open(stepOf(position, actor.value, verb.value))),
      ),
    ),
    tucked(
      "Write it in the notation",
      form(
        then(() => accept(text.value.trim())),
        field("Line", text, PERMANENT),
        button("Try it", "submit", { kind: "primary" }),
      ),
    ),
  );
}

/**
 * Asks for the line of one edit, and then tries them all.
 * @param {Trial} trial @param {Edit[]} edits @param {number} index
 */
export async function writeLine(trial, edits, index) {
  const edit = edits[index];
  const position = await positionAfter(trial, leadingTo(edits, index, trial.record.entries.length));
  const { names, verbs } = position;
  const written = readLine(edit.line ?? "", names, verbs);
  const title =
    edit.kind === "REPLACE"
      ? `In place of entry ${edit.entry}`
      : edit.entry
        ? `After entry ${edit.entry}`
        : "At the start";

  /** @param {string} line */
  const accept = (line) => trial.set(edits.with(index, { ...edit, line }));
  const choose = () => chooseStep(title, position, edit.line ?? "", open, accept);

  /** @param {Step} step */
  function open(step) {
    const verb = /** @type {Verb} */ (verbs.find(({ name }) => name === step.verb));
    const same = written?.verb === verb ? written : null;
    if (!verb.parameters.length && !written?.note) return void accept(step.prefix);
    // With every parameter given, if only as empty, the form does not fill in today's date.
    const values = asOffered(
      same?.values ?? Object.fromEntries(verb.parameters.map(({ name }) => [name, []])),
      step,
    );
    /** @type {import("../table/step-form.js").Enter} */
    const enter = async (line, _answers, done) => {
      done();
      await accept(line);
    };
    openStepForm(step, verb, names, values, enter, {
      label: "Try it",
      note: written?.note,
      pairs: same?.pairs,
      instead: choose,
    });
  }

  if (written?.verb.parameters.length) open(stepOf(position, written.actor, written.verb.name));
  else choose();
}
