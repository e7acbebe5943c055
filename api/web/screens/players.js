import { href } from "../core/address.js";
import { gql } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { may, refreshSession, session } from "../core/session.js";
import { REFUSED, write } from "../core/writing.js";
import { ask } from "../ui/asking.js";
import { button, checkbox, field, select } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { badge, card, notice, pageHead, playerTag } from "../ui/parts.js";
import { empty } from "../ui/states.js";

/** @import {Player} from "../core/types.js" */
/** @typedef {(mutation: string, variables: Record<string, unknown>, done: string) => Promise<void>} Change */

const ADD = `mutation($name: String!) { addPlayer(name: $name) { ${REFUSED} } }`;
const RENAME = `mutation($id: ID!, $name: String!) { renamePlayer(player: $id, name: $name) { ${REFUSED} } }`;
const MERGE = `mutation($id: ID!, $into: ID!) { mergePlayers(player: $id, into: $into) { ${REFUSED} } }`;
const UNMERGE = `mutation($id: ID!) { unmergePlayer(player: $id) { ${REFUSED} } }`;
const ERASE = `mutation($id: ID!) { erasePlayerName(player: $id) { ${REFUSED} } }`;
const FEW = 12;

/** @param {string} [value] */
const nameBox = (value) =>
  h("input", { value, required: true, maxlength: 60, autocomplete: "off" });

/** @param {Player} player @param {Change} change */
function rename({ id, name }, change) {
  const box = nameBox(name);
  ask(
    `Rename ${name}`,
    field("Name", box, "Every game, old and new, will show it."),
    "Rename",
    () => change(RENAME, { id, name: box.value }, "Renamed."),
  );
}

/** @param {Player} player @param {Player[]} players @param {Change} change */
function merge({ id, name }, players, change) {
  const others = [
    { id: "", name: "Choose a player" },
    ...players.filter((other) => other.id !== id),
  ];
  const into = select(
    others.map((other) => [other.id, other.name]),
    "",
  );
  into.required = true;
  const help =
    "Their games and statistics are counted together, under the name that you choose here. It can be undone.";
  ask(`Merge ${name}`, field("Is the same person as", into, help), "Merge", () =>
    change(MERGE, { id, into: into.value }, "Merged."),
  );
}

/** @param {Player} player @param {Change} change */
function erase({ id, name }, change) {
  const sure = checkbox("I understand that this cannot be undone", false, () => {});
  sure.querySelector("input")?.setAttribute("required", "");
  const fields = [
    h(
      "p",
      null,
      "Every name that this player has had is deleted for good. Their games and scores stay, without the name.",
    ),
    notice(
      "warn",
      h(
        "p",
        null,
        "Free text is permanent. A title, note, claim, comment or reason that names them is not erased, and nor is a copy that was already exported.",
      ),
    ),
    sure,
  ];
  ask(
    `Erase the name ${name}`,
    fields,
    "Erase for good",
    () => change(ERASE, { id }, "The name is erased."),
    "danger",
  );
}

/** @param {import("../core/router.js").Visit} visit */
export default async function playersScreen({ redraw }) {
  /** @type {{players: Player[], merges: (Player & {into: Player})[]}} */
  const { players, merges } = await gql(
    "{ players { id name } merges { id name into { id name } } }",
  );
  /** @type {Change} */
  async function change(mutation, variables, done) {
    await write(mutation, variables);
    await refreshSession();
    await redraw();
    toast(done);
  }
  function add() {
    const box = nameBox();
    ask("Add a player", field("Name", box), "Add", () =>
      change(ADD, { name: box.value }, "Added."),
    );
  }
  const look = { kind: /** @type {const} */ ("quiet"), small: true };
  /** @param {Player} player */
  function row(player) {
    const mine = player.id === session.player?.id;
    return h(
      "li",
      { class: "person" },
      h(
        "span",
        null,
        h("a", { href: href(`/players/${player.id}`) }, playerTag(player.name)),
        " ",
        mine && badge("You", "good"),
      ),
      h(
        "div",
        { role: "group", "aria-label": player.name },
        (may("OWNER") || (mine && may("PLAYER"))) &&
          button("Rename", () => rename(player, change), look),
        may("OWNER") &&
          players.length > 1 &&
          button("Merge", () => merge(player, players, change), look),
        may("OWNER") && button("Erase", () => erase(player, change), look),
      ),
    );
  }
  const list = h("ul", { class: "list people" }, players.map(row));
  const search = h("input", { type: "search" });
  search.addEventListener("input", () => {
    const matches = players.filter(({ name }) =>
      name.toLowerCase().includes(search.value.trim().toLowerCase()),
    );
    fill(
      list,
      matches.length ? matches.map(row) : h("li", { class: "muted" }, "Nobody has such a name."),
    );
  });
  const merged = merges.map(({ id, name, into }) =>
    h(
      "li",
      { class: "spread" },
      h("span", null, h("bdi", null, name), " counts as ", h("bdi", null, into.name)),
      may("OWNER") &&
        button("Undo the merge", () => change(UNMERGE, { id }, "They are two players again."), {
          small: true,
        }),
    ),
  );
  return h(
    "div",
    { class: "stack narrow" },
    pageHead(
      "Players",
      "Everyone who has a seat in a game, member or not.",
      may("PLAYER") && button("Add a player", add, { kind: "primary", icon: "plus" }),
    ),
    players.length
      ? card(null, players.length > FEW && field("Find a player", search), list)
      : empty("No players yet", "A name becomes a player as soon as it has a seat in a game."),
    merged.length > 0 && card("Merged", h("ul", { class: "list" }, merged)),
  );
}
