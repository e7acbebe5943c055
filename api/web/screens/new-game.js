import { h } from "../core/dom.js";
import { rulesets } from "../core/rulesets.js";
import { requirePlayer } from "../starting/opening.js";
import { emblem } from "../ui/icons.js";
import { pageHead } from "../ui/parts.js";

/** @param {string} name @param {string} title @param {string} text */
const tile = (name, title, text) =>
  h(
    "a",
    { class: "card tile", href: `#/new/${name}` },
    emblem(name),
    h("span", null, h("strong", null, title), h("small", null, text)),
  );

export default async function newGame() {
  requirePlayer();
  const refereed = (await rulesets()).filter(({ name }) => name !== "result");
  const tiles = refereed.map(({ name, title, minPlayers, maxPlayers, campaign, cooperative }) => {
    const facts = [
      `${minPlayers}–${maxPlayers} players`,
      campaign && "a campaign",
      cooperative && "co-operative",
    ];
    return tile(name, title, facts.filter(Boolean).join(" · "));
  });
  return h(
    "div",
    { class: "stack narrow" },
    pageHead("New game"),
    tile("result", "Just the result", "Any game at all: who played, the scores, who won."),
    h("h2", { class: "eyebrow" }, "Move by move, with a referee"),
    h("div", { class: "grid" }, tiles),
  );
}
