/** Verification, and the checkpoints that players keep. */

import { href } from "../core/address.js";
import { ApiError, gql, save } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { count, moment, today } from "../core/words.js";
import { button, field, form } from "../ui/controls.js";
import { explain } from "../ui/overlays.js";
import { card, notice, prose, tucked } from "../ui/parts.js";
import { listOf } from "./wording.js";

const VERIFY = `query($record: ID, $kept: String) { verification(record: $record, kept: $kept) {
  ok events problems { message record } } }`;
const LARGEST_FILE = 1_000_000;

/**
 * Walks the chains, and says what was found.
 * @param {{record?: string, kept?: string}} scope @param {string} sound What success means.
 */
export async function verification(scope, sound) {
  const { ok, events, problems } = (await gql(VERIFY, scope)).verification;
  const when = h(
    "small",
    null,
    `${count(events, "event")} checked, ${moment(new Date().toISOString())}.`,
  );
  if (ok) return notice("good", h("p", null, h("strong", null, "Verified. "), sound), when);
  const found = problems.map((/** @type {any} */ { message, record }) => [
    prose(message),
    record &&
      !scope.record && [" ", h("a", { href: href(`/records/${record}/audit`) }, "Its audit")],
  ]);
  return notice("bad", h("strong", null, "Verification failed."), listOf(found, "verdict"), when);
}

function saving() {
  const saved = h("div", { class: "stack", role: "status" });
  async function keep() {
    const { text, position, key } = (await gql("{ checkpoint { text position key } }")).checkpoint;
    save(`checkpoint-${today()}-${position}.json`, `${text}\n`);
    fill(
      saved,
      notice(
        "good",
        h("p", null, `Saved. It covers the group’s first ${count(position, "event")}.`),
        h(
          "small",
          null,
          "Signed with the host’s key, which should never change: ",
          h("code", { class: "secret" }, key),
        ),
      ),
    );
  }
  return card(
    "Keep a checkpoint",
    h(
      "p",
      null,
      "A checkpoint is the host’s signed word on the group’s whole history so far. Keep the file on your own device: with it, even a host who rewrote everything is caught.",
    ),
    button("Save a checkpoint", keep, { kind: "primary", icon: "download" }),
    saved,
  );
}

function checking() {
  const result = h("div", { class: "stack", role: "status" });
  /** @param {() => Promise<string> | string} read */
  async function check(read) {
    fill(result, h("p", { class: "muted" }, "Checking…"));
    try {
      fill(
        result,
        await verification(
          { kept: await read() },
          "The history that you kept is still there, unaltered.",
        ),
      );
    } catch (error) {
      fill(result, notice("warn", h("p", null, prose(explain(error).replace("`kept`", "That")))));
    }
  }
  async function chosen() {
    const files = [...(file.files ?? [])];
    await check(async () => {
      if (files.some(({ size }) => size > LARGEST_FILE)) {
        throw new ApiError(
          "That file is too large to be a checkpoint. Choose the one that you saved.",
          "LIMIT",
        );
      }
      return (await Promise.all(files.map((each) => each.text())))
        .map((text) => text.trim())
        .join("\n");
    });
    file.value = "";
  }
  const file = h("input", { type: "file", class: "kept-file", multiple: true, onchange: chosen });
  const pasted = h("textarea", { class: "notation", rows: 3, required: true, spellcheck: "false" });
  return card(
    "Check one that you kept",
    field("Checkpoint file", file),
    tucked(
      "Or paste a checkpoint or a receipt",
      form(
        () => check(() => pasted.value),
        field("Its text, or a receipt’s hash", pasted),
        button("Check", "submit"),
      ),
    ),
    result,
    h(
      "small",
      null,
      prose(
        "The answer is the host’s own word. To need none, export a bundle and run `campaign-ledger verify BUNDLE --checkpoint FILE` on your own machine.",
      ),
    ),
  );
}

export const checkpointCards = () => h("div", { class: "columns no-print" }, saving(), checking());
