import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { watchOutbox } from "../core/outbox.js";
import { may, session } from "../core/session.js";
import { count } from "../core/words.js";
import { awaitsMe, recordList, SUMMARY } from "../listing/record-row.js";
import { askWho } from "../listing/who-are-you.js";
import { disputeAddress } from "../rulings/docket.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { card, notice, pageHead } from "../ui/parts.js";
import { empty } from "../ui/states.js";

/** @import {Summary} from "../listing/record-row.js" */

const QUERY = `{
  all: records(first: 1) { total }
  playing: records(filter: { status: PLAYING }, first: 20) { total items { ${SUMMARY} } }
  finished: records(filter: { status: FINISHED }, first: 8) { total items { ${SUMMARY} } }
  disputes(status: OPEN, first: 10) { items { id claim by { name } entry { number } record { id title } } }
}`;
const REFRESH_MS = 30_000;

/** @type {[path: string, icon: import("../ui/icons.js").IconName, title: string, text: string, role: import("../core/session.js").Role][]} */
const STARTS = [
  ["new", "plus", "Start a game", "Record it move by move, or just its result.", "PLAYER"],
  [
    "import",
    "upload",
    "Import your history",
    "From a spreadsheet, BG Stats or BoardGameGeek.",
    "ARBITER",
  ],
  [
    "demo",
    "play",
    "See the demo",
    "Made-up games to replay, with a ruling and statistics.",
    "OWNER",
  ],
];

function firstPage() {
  const starts = STARTS.filter((start) => may(start[4])).map(([path, mark, title, text]) =>
    h(
      "a",
      { class: "card tile", href: `#/${path}` },
      icon(mark),
      h("span", null, h("strong", null, title), h("small", null, text)),
    ),
  );
  return [
    pageHead(
      "A fresh ledger",
      "Every game that you record here can be replayed, questioned and put right.",
    ),
    starts.length
      ? h("div", { class: "starts" }, starts)
      : empty("No games yet", "They appear here as soon as someone records one."),
  ];
}

/** @param {any} dispute */
const disputeRow = ({ id, claim, by, entry, record }) =>
  h(
    "li",
    null,
    h(
      "a",
      { class: "tile", href: `#${disputeAddress(record.id, id)}` },
      icon("scales"),
      h(
        "span",
        null,
        h("strong", null, claim),
        h(
          "small",
          null,
          [by?.name, record.title, entry && `entry ${entry.number}`].filter(Boolean).join(" · "),
        ),
      ),
    ),
  );

/** @param {string} title @param {{total: number, items: Summary[]}} page @param {string} status @param {string} none */
const shelf = (title, { total, items }, status, none) =>
  card(
    title,
    items.length
      ? recordList(items.toSorted((a, b) => Number(awaitsMe(b)) - Number(awaitsMe(a))))
      : h("p", { class: "muted" }, none),
    total > items.length &&
      h("a", { href: `#/records?status=${status}` }, `All ${count(total, "record")}`),
  );

/** @param {import("../core/router.js").Visit} visit */
export default async function home({ signal, redraw }) {
  const shown = gql(QUERY);

  // Asked quietly first, so that a dropped connection does not replace the screen with an error.
  async function refresh() {
    const fresh = !document.hidden && (await gql(QUERY).catch(() => null));
    const data = await shown.catch(() => null);
    if (fresh && !signal.aborted && JSON.stringify(fresh) !== JSON.stringify(data)) redraw();
  }
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : refresh()), REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal });
  // Watched before the first answer, because a waiting result may arrive while that is on its way.
  watchOutbox(refresh, signal);
  const { all, playing, finished, disputes } = await shown;

  const nameless =
    may("PLAYER") &&
    !session.player &&
    notice(
      "plain",
      h(
        "div",
        { class: "spread" },
        "Say which player you are, to see when it is your turn.",
        button("Who are you?", () => askWho(redraw), { small: true }),
      ),
    );
  if (!all.total) return [firstPage(), nameless];
  return [
    pageHead(
      "At the table",
      null,
      may("PLAYER") && [
        linkButton("Record a result", "#/new/result", { icon: "pencil", kind: "primary" }),
        linkButton("Start a game", "#/new", { icon: "plus" }),
      ],
    ),
    nameless,
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        shelf("Under way", playing, "PLAYING", "No game is under way."),
        disputes.items.length > 0 &&
          card("Open disputes", h("ul", { class: "list" }, disputes.items.map(disputeRow))),
      ),
      shelf("Recent results", finished, "FINISHED", "No game has finished yet."),
    ),
  ];
}
