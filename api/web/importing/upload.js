/** One file, from its questions through its preview to its import. */

import { ApiError, gql, jsonOf, request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { capital, count } from "../core/words.js";
import { button, linkButton } from "../ui/controls.js";
import { explain } from "../ui/overlays.js";
import { notice, prose } from "../ui/parts.js";
import { loading } from "../ui/states.js";
import { flag, questionsCard, readingOptions } from "./options.js";
import { namesCard, notesCard, totals } from "./report.js";

/** @import {Child} from "../core/dom.js" */

const MOST_BYTES = 100_000_000;

/** @param {File} file @param {() => void} finished Called once it is stored. */
export function uploadView(file, finished) {
  const options = new URLSearchParams();
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const [body, settings] = [h("div", { class: "stack" }, loading()), h("div")];
  const title = h("h2", { tabindex: -1 }, file.name);
  const view = h("section", { class: "stack im-upload" }, title, body, settings);
  /** Read once, so that what is imported is what was previewed. @type {Promise<ArrayBuffer> | undefined} */
  let bytes;
  let latest = 0;

  /** @param {boolean} dryRun */
  async function send(dryRun) {
    if (file.size > MOST_BYTES) throw new ApiError("This file is over 100 MB; split it.", "LIMIT");
    const query = new URLSearchParams(options);
    chosen.forEach((becomes, name) => query.append("player", `${name}=${becomes}`));
    query.set("dry-run", String(dryRun));
    bytes ??= file.arrayBuffer();
    const response = await request(`import?${query}`, { method: "POST", body: await bytes });
    return response.status === 422 ? response.json() : jsonOf(response);
  }

  /** @type {import("./options.js").Answer} */
  function answer(answers) {
    for (const [option, values] of Object.entries(answers)) {
      options.delete(option);
      values.forEach((value) => options.append(option, value));
    }
    const open = settings.querySelector("details")?.open ?? false;
    fill(settings, Object.assign(readingOptions(options, answer), { open }));
    return preview();
  }

  /** @param {string} name @param {string} becomes */
  function choose(name, becomes) {
    if (becomes) chosen.set(name, becomes);
    else chosen.delete(name);
    return preview();
  }

  async function store() {
    if (view.ariaBusy === "true") return;
    const { added, updated } = await send(false);
    finished();
    fill(settings);
    fill(
      body,
      notice(
        "good",
        `Imported: ${count(added, "new record")}${updated ? `, and ${count(updated, "correction")}` : ""}.`,
      ),
      h(
        "div",
        { class: "row" },
        linkButton("See the charts", "#/statistics", { kind: "primary", icon: "chart" }),
        linkButton("See the records", "#/records"),
      ),
    );
    title.focus();
  }

  /** @param {any} report @param {string[]} players */
  function previewOf(report, players) {
    const { added, updated, unreadable } = report;
    const blocked = unreadable.length > 0 && !options.has("skip-unreadable");
    const state = !(added + updated)
      ? "There is nothing new in this file."
      : blocked
        ? "Correct the unreadable rows, or leave them out."
        : "Nothing is stored yet.";
    return [
      h("p", { class: "muted" }, prose(capital(report.description)), "."),
      totals(report),
      notesCard(
        "Rows that cannot be read",
        unreadable,
        "Correct them and choose the file again, or go on without them.",
        flag(options, answer, "skip-unreadable", "Leave these rows out"),
      ),
      namesCard(report.players, players, chosen, choose),
      notesCard(
        "Likely doubles",
        report.doubles,
        "These look like games that are recorded here already.",
        flag(options, answer, "skip-doubles", "Leave the doubles out"),
      ),
      notesCard(
        "Corrections",
        report.corrections,
        "These changed at their source. Each gets a ruling.",
      ),
      notesCard(
        "Kept as they are here",
        report.kept,
        "These changed at their source, but someone here has touched them since.",
      ),
      notesCard("Worth knowing", report.remarks, null),
      h(
        "div",
        { class: "card spread im-commit" },
        h("small", null, state),
        added + updated > 0 &&
          button(`Import ${count(added + updated, "play")}`, store, {
            kind: "primary",
            disabled: blocked,
          }),
      ),
    ];
  }

  /** @param {unknown} error */
  function failed(error) {
    const lines = explain(error)
      .split("\n")
      .map((line) => h("p", null, prose(capital(line))));
    const startOver = () => (chosen.clear(), preview());
    return [
      notice("bad", lines),
      chosen.size
        ? button("Undo my choices of names", startOver)
        : error instanceof ApiError && error.passing && button("Try again", preview),
    ];
  }

  async function preview() {
    const attempt = ++latest;
    view.ariaBusy = "true";
    /** @type {Child} */
    const shown = await Promise.all([send(true), gql("{ players { name } }")])
      .then(([{ questions, files }, { players }]) =>
        questions
          ? questionsCard(questions, answer)
          : previewOf(
              files[0],
              players.map((/** @type {any} */ { name }) => name),
            ),
      )
      .catch(failed);
    if (attempt !== latest) return;
    fill(body, shown);
    view.ariaBusy = "false";
  }

  answer({});
  return view;
}
