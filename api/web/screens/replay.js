/** A whole revision is fetched once; stepping through it needs no request. */

import { go, href, remember } from "../core/address.js";
import { share } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { follow } from "../core/live.js";
import { may, session } from "../core/session.js";
import { entryList } from "../replay/entry-list.js";
import { transport } from "../replay/transport.js";
import { loadBoard } from "../ui/board.js";
import { button, copy, linkButton, segmented } from "../ui/controls.js";
import { explanation, lineOf } from "../ui/entry.js";
import { lineChart } from "../ui/line-chart.js";
import { card, playerTag, ruleLink, tucked } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";

/** @typedef {import("../ui/entry.js").Entry & {id: string, state: any, scores: (number | null)[]}} Frame */

// Safari allows only so many changes of address a minute.
const ADDRESS_MS = 300;

/** @param {number} revision @param {number} latest */
function revisionName(revision, latest) {
  if (revision === latest) return "As ruled";
  return revision === 1 ? "As first recorded" : `Revision ${revision}`;
}

/** @param {Frame[]} frames @param {string[]} names */
const scoreLines = (frames, names) =>
  names.map((name, seat) => ({
    name,
    points: frames.flatMap(({ scores }, at) => {
      const score = scores[seat];
      return score == null ? [] : [/** @type {[number, number]} */ ([at, score])];
    }),
  }));

/** @param {import("../core/router.js").Visit} visit */
export default async function replay({ params: { id }, query, signal, redraw }) {
  const asked = /^\d{1,6}$/.test(query.get("revision") ?? "") ? query.get("revision") : null;
  const record = await loadRecord(
    id,
    `deal { sealed } compactReplay(revision: ${asked}) seats: players(revision: ${asked}) { id name }`,
  );
  const board = await loadBoard(record.ruleset);
  const revision = Number(asked ?? record.revision);
  /** @type {import("../core/types.js").Player[]} */
  const seats = record.seats;
  const names = seats.map(({ name }) => name);
  const me = seats.find((player) => player.id === session.player?.id)?.name ?? null;
  /** @type {Frame[]} */
  const frames = record.compactReplay;
  frames.forEach((frame, at) => (frame.state = { ...frames[at - 1]?.state, ...frame.state }));
  const last = frames.length - 1;
  const moments = [...frames.keys()].filter((at) => frames[at].outcomes?.some((o) => o.notable));
  const path = `/records/${id}/replay`;

  let at = 0;
  let noting = 0;
  const picture = h("div", { class: "replay-board" });
  const caption = h("div", { class: "replay-caption", "aria-live": "polite" });
  const [reasons, actions] = [h("div", { class: "replay-reasons" }), h("div", { class: "row" })];
  const cited = h("div", { class: "replay-rules" });
  const tally = h("div", {
    class: "replay-tally row",
    role: "group",
    "aria-label": record.rules.scoreLabel,
  });
  const controls = transport(last, moments, show, signal);
  const list = entryList(frames.slice(1), names, controls.seek);
  const series = scoreLines(frames, names);
  const scored = series.some(({ points }) => points.length);
  const chart = lineChart({
    label: `${record.rules.scoreLabel} after each entry`,
    series,
    height: 130,
    stepped: true,
    wholeX: true,
    seek: controls.seek,
  });

  function notePlace() {
    if (!signal.aborted) remember({ at: at < last ? at : null, entry: null });
  }

  function copyLink() {
    return copy(new URL(href(path, { at, revision, share: share.secret }), location.href).href);
  }

  /** @param {number} position */
  function show(position) {
    at = position;
    const frame = frames[at];
    const outcomes = frame.outcomes?.map(({ data }) => data) ?? [];
    const open = at > 0 && revision === record.revision && may("PLAYER");
    fill(picture, board.draw({ state: frame.state, names, me, outcomes, moves: null }));
    fill(
      caption,
      h("small", null, `${at} / ${last}`),
      at ? lineOf(frame.line, names) : "The start",
    );
    fill(
      tally,
      names.map((name, seat) =>
        h("span", null, playerTag(name, seat), h("b", null, frame.scores[seat] ?? "–")),
      ),
    );
    const key = frame.outcomes?.filter(({ notable }) => notable) ?? [];
    fill(reasons, at > 0 && explanation(key.length ? { ...frame, outcomes: key } : frame));
    const rules = new Set(
      [...outcomes, ...(frame.findings ?? [])].flatMap(({ rule }) => rule ?? []),
    );
    fill(
      cited,
      [...rules].map((rule) => ruleLink(record.ruleset, rule)),
    );
    fill(
      actions,
      open &&
        linkButton("Challenge", href(`/records/${id}/challenge`, { entry: at }), {
          icon: "flag",
          small: true,
        }),
      open &&
        !record.deal?.sealed &&
        linkButton("What if…", href(`/records/${id}/what-if`, { entry: at }), { small: true }),
      button("Copy link", copyLink, { small: true }),
    );
    list.mark(at);
    chart.mark(at);
    clearTimeout(noting);
    noting = setTimeout(notePlace, ADDRESS_MS);
  }

  // An entry keeps its id from one revision to the next, but not always its number.
  const same = frames.findIndex((frame) => frame.id === query.get("entry"));
  controls.seek(same > 0 ? same : Number(query.get("at")?.match(/^\d+$/) ?? last));
  addEventListener(
    "click",
    (event) => event.target instanceof Element && event.target.closest("a") && notePlace(),
    { signal },
  );
  follow(record, () => Promise.resolve(notePlace()).then(redraw), signal);

  const revisions =
    record.revision > 1 &&
    h(
      "div",
      { class: "row" },
      segmented(
        "Revision",
        Array.from({ length: record.revision }, (_, n) => [
          n + 1,
          revisionName(n + 1, record.revision),
        ]),
        revision,
        (chosen) =>
          go(
            path,
            { revision: chosen, ...(at < last && { at, entry: frames[at].id }) },
            { replace: true },
          ),
      ),
      linkButton("Compare", `#/records/${id}/compare`, { kind: "quiet", small: true }),
    );
  const jumps = moments.map((moment) => {
    const text = frames[moment].outcomes
      .filter((o) => o.notable)
      .map((o) => o.text)
      .join(" ");
    return h(
      "li",
      null,
      h(
        "button",
        { type: "button", class: "entry", onclick: () => controls.seek(moment) },
        h("span", { class: "entry-number" }, moment),
        h("span", null, text),
      ),
    );
  });
  return [
    recordHead(record, "replay"),
    revisions,
    h(
      "div",
      { class: "replay" },
      h(
        "div",
        { class: "replay-main" },
        picture,
        h(
          "div",
          { class: "replay-overview stack" },
          scored && card(record.rules.scoreLabel, chart),
          jumps.length > 0 &&
            card(
              null,
              tucked(
                `Key moments (${jumps.length})`,
                h("ol", { class: "entries replay-moments" }, jumps),
              ),
            ),
        ),
      ),
      h(
        "div",
        { class: "replay-side" },
        h(
          "div",
          { class: "replay-dock card" },
          caption,
          reasons,
          controls.element,
          scored && tally,
        ),
        h("div", { class: "replay-list card" }, list.element, cited, actions),
      ),
    ),
  ];
}
