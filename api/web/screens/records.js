import { here, remember } from "../core/address.js";
import { gql } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { rulesets } from "../core/rulesets.js";
import { count } from "../core/words.js";
import { recordList, SUMMARY } from "../listing/record-row.js";
import { button, field, select } from "../ui/controls.js";
import { complain } from "../ui/overlays.js";
import { card, pageHead } from "../ui/parts.js";
import { empty } from "../ui/states.js";

const PAGE = 50;
const TYPING_MS = 250;
const FILTERS = ["text", "ruleset", "player", "status", "since", "until"];
const QUERY = `query($filter: RecordFilter, $after: String) {
  records(filter: $filter, first: ${PAGE}, after: $after) { total cursor items { ${SUMMARY} } } }`;

/** @param {import("../core/router.js").Visit} visit */
export default async function records({ query, signal }) {
  const results = h("div", { class: "stack" });
  const total = h("span", { "aria-live": "polite" });
  /** @type {import("../listing/record-row.js").Summary[]} */
  let items = [];
  let latest = 0;

  /** Fetches as many as the address says were shown. @param {string | null} [after] */
  async function load(after = null) {
    const request = ++latest;
    const wanted = here().query;
    const filter = Object.fromEntries([...wanted].filter(([key]) => FILTERS.includes(key)));
    const { records: page } = await gql(QUERY, { filter, after });
    if (request !== latest || signal.aborted) return;
    items = after ? [...items, ...page.items] : page.items;
    if (page.cursor && items.length < Number(wanted.get("shown"))) return load(page.cursor);
    function more() {
      remember({ shown: items.length + PAGE });
      return load(page.cursor);
    }
    total.textContent = count(page.total, "record");
    const none = Object.keys(filter).length
      ? empty("No record matches", "Try fewer filters.")
      : empty("No records yet", "Games appear here as soon as they are started.");
    fill(
      results,
      items.length ? card(null, recordList(items)) : none,
      page.cursor && button("Show more", more),
    );
  }

  /** @param {string} key @param {string} value */
  function narrow(key, value) {
    if (signal.aborted) return;
    remember({ [key]: value, shown: null });
    load().catch(complain);
  }

  /** @param {string} label @param {string} key @param {[string, string][]} options */
  const choice = (label, key, options) =>
    field(
      label,
      select([["", "Any"], ...options], query.get(key) ?? "", (value) => narrow(key, value)),
    );

  const [{ players }, games] = await Promise.all([
    gql("{ players { id name } }"),
    rulesets(),
    load(),
  ]);
  let typing = 0;
  const search = h("input", {
    type: "search",
    value: query.get("text"),
    placeholder: "Game or title",
    oninput() {
      clearTimeout(typing);
      typing = setTimeout(() => narrow("text", search.value.trim()), TYPING_MS);
    },
  });
  return [
    pageHead("Records", total),
    h(
      "div",
      { class: "record-filters", role: "search" },
      field("Search", search),
      choice(
        "Game",
        "ruleset",
        games.map(({ name, title }) => [name, title]),
      ),
      choice(
        "Player",
        "player",
        players.map((/** @type {any} */ { id, name }) => [id, name]),
      ),
      choice("Status", "status", [
        ["PLAYING", "Under way"],
        ["FINISHED", "Finished"],
        ["ABANDONED", "Abandoned"],
      ]),
    ),
    results,
  ];
}
