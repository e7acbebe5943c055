/** Recording at the table. */

import { ApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { follow } from "../core/live.js";
import { send, unsent, watchOutbox } from "../core/outbox.js";
import { onDevice } from "../core/storage.js";
import { refused, undone, waiting } from "../table/answers.js";
import { headline, justNow, latestEntries, loadPosition } from "../table/position.js";
import { openStepForm } from "../table/step-form.js";
import { stepPanel, verbOf } from "../table/steps.js";
import { textLine } from "../table/text-line.js";
import { loadBoard } from "../ui/board.js";
import { button, linkButton } from "../ui/controls.js";
import { badge, card, tucked } from "../ui/parts.js";
import { recordHead } from "../ui/record-head.js";

/** @import {Step} from "../core/types.js" */

const RETRY_MS = 3000;

/** @param {import("../core/router.js").Visit} visit */
export default async function table({ params: { id }, signal, redraw }) {
  let position = await loadPosition(id);
  const board = await loadBoard(position.record.ruleset);
  const stack = () => h("div", { class: "stack" });
  const [head, picture, foremost, rare, answers, queue, latest] = Array.from({ length: 7 }, stack);
  const status = h("h2", { "aria-live": "polite" });
  const [connection, undoing] = [h("span"), h("span")];
  const typing = textLine(turn, (line, done) => write(line, version, answers, done));
  const typed = tucked("Type a line", typing.element);
  const more = tucked("More steps", rare);
  const echo = h("div", { class: "table-echo" });
  const steps = card(null, foremost, echo, h("div", { class: "table-folds" }, more, typed));
  const screen = h(
    "div",
    { class: "table" },
    h(
      "div",
      { class: "table-status stack" },
      h("div", { class: "spread" }, h("div", { class: "row" }, status, connection), undoing),
      answers,
      queue,
    ),
    h("div", { class: "table-steps" }, steps),
    h("div", { class: "table-board" }, picture),
    h("div", { class: "table-latest" }, card("Latest entries", latest)),
  );
  // The version that the next line is written on: a receipt can be ahead of what is drawn.
  let version = position.record.version;
  let kept = {};
  const letters = () => unsent().filter(({ record }) => record === id);

  async function refresh() {
    if (signal.aborted) return;
    try {
      const fresh = await loadPosition(id);
      const newer = fresh.record.version > position.record.version;
      if (!newer) return;
      if (JSON.stringify(fresh.steps) !== JSON.stringify(position.steps)) kept = {};
      position = fresh;
      answers.querySelector(".undone")?.remove();
      version = Math.max(version, fresh.record.version);
      draw();
    } catch (error) {
      if (error instanceof ApiError && error.passing) setTimeout(refresh, RETRY_MS);
      else if (!signal.aborted) redraw();
    }
  }

  /**
   * @param {string | undefined} line None for an undo. @param {number} expect
   * @param {Element} place Where a refusal is shown. @param {() => void} done
   */
  async function write(line, expect, place, done) {
    if (screen.ariaBusy === "true") return;
    screen.ariaBusy = "true";
    const last = position.record.entries.at(-1)?.line;
    const label = line ?? `Undo ${last}`;
    const { receipt, refusal } = await send({
      mutation: line ? "act" : "undo",
      record: id,
      text: line,
      expect,
      label,
    });
    version = Math.max(version, receipt?.version ?? 0);
    fill(answers);
    if (refusal) {
      const again = (/** @type {string} */ text) => write(text, version, place, done);
      const drop = () => (place === answers ? fill(answers) : done());
      fill(place, refused(refusal, line, position.sealed, again, drop));
      place.scrollIntoView({ block: "nearest" });
    } else done();
    if (receipt) kept = {};
    if (receipt) await refresh();
    else if (!refusal) queue.scrollIntoView({ block: "nearest" });
    if (receipt && !line)
      fill(
        answers,
        undone(last, () => write(last, receipt.version, answers, done)),
      );
    screen.ariaBusy = "false";
  }

  /** @param {string} line */
  function submit(line) {
    return write(line, version, answers, () => {
      // The next step is above the fold, and on a phone out of sight.
      if (!more.open) return;
      more.open = false;
      status.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Step} step @param {Record<string, string[]>} [values] */
  function open(step, values = {}) {
    const [seen, before] = [version, position.record.entries.at(-1)?.number ?? 0];
    /** @type {import("../table/step-form.js").Enter} */
    const enter = (line, place, done) => {
      // Others may go on while the form is open, but if one took this very step it must not count twice.
      const taken = position.record.entries.some(
        (/** @type {{number: number, line: string}} */ entry) =>
          entry.number > before && entry.line.startsWith(step.prefix),
      );
      return write(line, taken ? seen : version, place, done);
    };
    openStepForm(step, verbOf(turn(), step), position.names, values, enter, { aid: aid(step) });
  }

  /** @param {Step} step */
  function aid(step) {
    const { json, stopped } = position.record.state;
    return (!stopped && board.aid?.(json, step, verbOf(turn(), step))) || {};
  }

  /** @returns {import("../table/steps.js").Turn} */
  function turn() {
    return {
      ...position,
      boardVerbs: position.record.state.stopped ? [] : (board.verbs ?? []),
      submit,
      open,
      aid,
    };
  }

  function drawOutbox() {
    const { record, writes, sealed } = position;
    fill(
      queue,
      waiting(letters(), () => version, sealed),
    );
    const undo = () => write(undefined, record.version, answers, () => {});
    const disabled = !record.undoable || letters().length > 0;
    fill(undoing, writes && button("Undo", undo, { icon: "undo", disabled }));
  }

  function draw() {
    const { record, names, me, playing, writes } = position;
    const panel = stepPanel(turn());
    const last = record.entries.at(-1);
    const acting = position.steps.length > 0 && !record.state.stopped;
    screen.dataset.entries = last?.number ?? 0;
    screen.classList.toggle(
      "board-first",
      !playing || position.sealed || Boolean(board.verbs?.length && !record.state.stopped),
    );
    steps.hidden = !writes;
    connection.hidden = !playing;
    fill(head, recordHead(record, ""));
    fill(status, headline(position));
    fill(foremost, playing ? panel.foremost : afterwards(record));
    fill(rare, panel.rare);
    fill(echo, justNow(position));
    fill(latest, latestEntries(position));
    fill(
      picture,
      board.draw({
        state: record.state.json,
        names,
        me,
        outcomes: last?.outcomes.map((/** @type {any} */ outcome) => outcome.data) ?? [],
        moves: acting ? { steps: position.steps, submit, prefill: open, kept } : null,
      }),
    );
    typing.suggest();
    drawOutbox();
  }

  typed.open = Boolean(onDevice.get("typing"));
  typed.addEventListener("toggle", () => onDevice.set("typing", typed.open));
  let queued = letters().length;
  watchOutbox(() => {
    if (letters().length !== queued) refresh();
    queued = letters().length;
    drawOutbox();
  }, signal);
  follow(
    position.record,
    (heard) => (heard === Infinity ? redraw() : heard > version && refresh()),
    signal,
    (live) => fill(connection, live ? badge("Live", "good") : badge("Reconnecting", "warn")),
  );
  draw();
  return [head, screen];
}

/** @param {{id: string, ruleset: string}} record */
const afterwards = ({ id, ruleset }) =>
  h(
    "div",
    { class: "row" },
    ruleset !== "result" &&
      linkButton("Watch the replay", `#/records/${id}/replay?at=0`, {
        icon: "play",
        kind: "primary",
      }),
    linkButton("Play again", `#/new/${ruleset}?like=${id}`, { icon: "plus" }),
  );
