import { href, remember } from "../core/address.js";
import { gql } from "../core/api.js";
import { fill, h, newId } from "../core/dom.js";
import { rulesets } from "../core/rulesets.js";
import { count } from "../core/words.js";
import { disputeTile } from "../rulings/docket.js";
import { PRECEDENT, RECORD_NAME, nameAmong, precedent } from "../rulings/precedents.js";
import { DISPUTE } from "../rulings/shapes.js";
import { button, field, form } from "../ui/controls.js";
import { card, pageHead, tabs } from "../ui/parts.js";
import { empty, later } from "../ui/states.js";

/** @param {import("../core/router.js").Visit} visit */
export default async function precedents({ query }) {
  const games = await rulesets();
  const disputes = query.get("show") === "disputes";
  const noun = disputes ? "dispute" : "ruling";
  const search = `query($rule: String, $words: String, $after: String) {
    page: ${disputes ? "disputes" : "precedents"}(rule: $rule, words: $words, after: $after) {
      total cursor items { ${disputes ? `${DISPUTE} ${RECORD_NAME}` : PRECEDENT} } } }`;
  /** @param {any} item */
  const show = (item) =>
    disputes
      ? disputeTile(item.record.id, item, h("small", null, nameAmong(item.record, games)))
      : card(null, precedent(item, games));

  const list = newId();
  const words = h("input", { type: "search", value: query.get("words") });
  const rule = h("input", {
    type: "search",
    value: query.get("rule"),
    list,
    autocapitalize: "characters",
  });
  const ids = new Set(games.flatMap(({ rules }) => rules.map(({ id }) => id)));
  const results = h("div", { class: "stack" });

  function find() {
    const terms = { words: words.value.trim() || null, rule: rule.value.trim() || null };
    /** @param {string} label @param {boolean} theirs @returns {[string, string, boolean]} */
    const tab = (label, theirs) => [
      label,
      href("/precedents", { ...terms, show: theirs && "disputes" }),
      theirs === disputes,
    ];
    async function load() {
      let { page } = await gql(search, terms);
      if (!page.total) {
        return terms.words || terms.rule
          ? empty(`No ${noun} matches`, "Try fewer words, or only the start of a rule’s id.")
          : empty(
              `No ${noun}s yet`,
              "When the group settles a dispute, it can be found here, to follow next time.",
            );
      }
      const items = h("div", { class: "grid" }, page.items.map(show));
      const more = button("Show more", async () => {
        ({ page } = await gql(search, { ...terms, after: page.cursor }));
        items.append(...page.items.map(show));
        more.hidden = !page.cursor;
      });
      more.hidden = !page.cursor;
      return [h("small", { role: "status" }, count(page.total, noun)), items, more];
    }
    fill(
      results,
      tabs("What to search", [tab("Rulings", false), tab("Disputes", true)]),
      later(load),
    );
    return terms;
  }
  find();
  return [
    pageHead("Precedents", "How this group has ruled before."),
    card(
      null,
      form(
        () => remember(find()),
        h(
          "div",
          { class: "field-row" },
          field("Words", words),
          field("Rule id, or its start", rule),
          button("Search", "submit", { kind: "primary" }),
        ),
        h(
          "datalist",
          { id: list },
          [...ids].map((value) => h("option", { value })),
        ),
      ),
    ),
    results,
  ];
}
