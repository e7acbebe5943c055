import { href, remember } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { rulesetNamed, rulesets } from "../core/rulesets.js";
import { session } from "../core/session.js";
import { capital, count } from "../core/words.js";
import { field, linkButton } from "../ui/controls.js";
import { emblem } from "../ui/icons.js";
import { badge, card, pageHead, prose, ruleLink, tabs } from "../ui/parts.js";
import { empty } from "../ui/states.js";

/** @import {Ruleset} from "../core/types.js" */
/** @typedef {{topic: string, element: HTMLElement}} Item */

/** @type {Record<string, string>} */
const BASES = { GIVEN: "Rulebook", PUBLISHED: "Confirmed elsewhere", RULING: "Our reading" };

/** @param {string} topic @param {import("../core/dom.js").Child[]} parts @returns {Item} */
const item = (topic, ...parts) => ({ topic, element: h("li", { class: "stack tight" }, ...parts) });

/** @param {Ruleset} game @param {string | null} cited */
const ruleItems = ({ rules }, cited) =>
  rules.map(({ id, text, basis, waivable, checked }) => {
    const [prefix, ...topic] = id.split("-").slice(0, -1);
    const made = item(
      prefix === "CL" ? "In every game" : capital(topic.join(" ").toLowerCase()),
      h("p", null, prose(text)),
      h(
        "p",
        { class: "row" },
        h("strong", { class: "rule" }, id),
        badge(BASES[basis], basis === "RULING" ? "warn" : "plain"),
        h(
          "small",
          null,
          !checked ? "Left to the table" : waivable ? "Can be waived" : "Cannot be waived",
        ),
        !session.sharedRecord &&
          linkButton(`Precedents for ${id}`, href("/precedents", { rule: id }), {
            kind: "quiet",
            icon: "scales",
            iconOnly: true,
            small: true,
          }),
      ),
    );
    made.element.classList.toggle("cited", id === cited);
    return made;
  });

/** @param {Ruleset} game */
const verbItems = ({ verbs }) =>
  verbs.map(({ actor, usage, help, example, parameters, otherKeys }) =>
    item(
      { player: "By a player", table: "By the table" }[actor] ?? "By anyone",
      h("strong", { class: "notation" }, usage),
      h("p", null, prose(help)),
      [...parameters, ...(otherKeys ? [otherKeys] : [])].map((each) =>
        h("small", null, h("code", null, each.name), ": ", prose(each.help)),
      ),
      example && h("pre", null, example),
    ),
  );

/** @param {Ruleset} game */
const setUpItems = ({ name: ruleset, options, settings }) => [
  ...options.map(({ name, rule, text }) =>
    item(
      "House rules and variants",
      h("strong", { class: "notation" }, name),
      h("p", null, prose(text), " ", ruleLink(ruleset, rule)),
    ),
  ),
  ...settings.map(({ name, help, example }) =>
    item(
      "Headers",
      h("strong", { class: "notation" }, name),
      h("p", null, prose(help)),
      h("pre", null, `${name}: ${example}`),
    ),
  ),
];

/** @param {Item[]} items @param {string} search */
function byTopic(items, search) {
  const words = search.toLowerCase().split(/\s+/);
  const found = items.filter(({ element }) =>
    words.every((word) => element.textContent?.toLowerCase().includes(word)),
  );
  if (!found.length)
    return empty(
      items.length ? "Nothing matches" : "This game has none",
      items.length > 0 && "Try fewer words.",
    );
  const cards = [...new Set(found.map(({ topic }) => topic))].map((name) =>
    card(
      name,
      h(
        "ul",
        { class: "list" },
        found.filter(({ topic }) => topic === name).map(({ element }) => element),
      ),
    ),
  );
  return h("div", { class: "rulebook" }, cards);
}

async function shelf() {
  const tiles = (await rulesets()).map(({ name, title, rules }) =>
    h(
      "a",
      { class: "card tile", href: href(`/rules/${name}`) },
      emblem(name),
      h("span", null, h("strong", null, title), h("small", null, count(rules.length, "rule"))),
    ),
  );
  return [
    pageHead(
      "Rules",
      "Every rule that the ledger knows, by the id that its refusals and rulings cite.",
    ),
    h("div", { class: "grid" }, tiles),
  ];
}

/** @param {import("../core/router.js").Visit} visit */
export default async function rules({ params, query }) {
  if (!params.ruleset) return shelf();
  const game = await rulesetNamed(params.ruleset);
  const show = query.get("show") ?? "";
  const items =
    show === "lines"
      ? verbItems(game)
      : show === "set-up"
        ? setUpItems(game)
        : ruleItems(game, query.get("rule"));
  const search = h("input", { type: "search", value: query.get("search") });
  const found = h("div", null, byTopic(items, search.value));
  search.addEventListener("input", () => {
    remember({ search: search.value });
    fill(found, byTopic(items, search.value));
  });
  // After the router has placed the page, and scrolled it.
  setTimeout(() => found.querySelector(".cited")?.scrollIntoView({ block: "center" }));
  const pages = [
    ["", "Rules"],
    ["lines", "Notation"],
    ["set-up", "Set-up"],
  ];
  return [
    pageHead(
      game.title,
      "Where the rulebook is silent, a rule is marked as our reading.",
      linkButton("All games", "#/rules", { small: true }),
    ),
    tabs(
      "This game",
      pages.map(([page, label]) => [
        label,
        href(`/rules/${game.name}`, { show: page }),
        page === show,
      ]),
    ),
    field("Search", search),
    found,
  ];
}
