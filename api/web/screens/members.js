import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { may, refreshSession, session } from "../core/session.js";
import { REFUSED, write } from "../core/writing.js";
import { invitationName, invite } from "../people/inviting.js";
import { TOKENS, tokenList } from "../people/links.js";
import { ROLES, roleChoice, roleName } from "../people/roles.js";
import { ask } from "../ui/asking.js";
import { button, field, select } from "../ui/controls.js";
import { confirmed } from "../ui/overlays.js";
import { badge, card, pageHead, playerTag } from "../ui/parts.js";

/** @import {Player} from "../core/types.js" */
/** @typedef {{id: string, name: string, role: string, player: Player | null}} Member */

const QUERY = `{ me { group { name } } members { id name role player { id name } } players { id name } ${TOKENS} }`;
const SET_ROLE = `mutation($id: ID!, $role: Role!) { setRole(member: $id, role: $role) { ${REFUSED} } }`;
const TIE = `mutation($id: ID!, $player: ID) { tieMember(member: $id, player: $player) { ${REFUSED} } }`;
const REMOVE = `mutation($id: ID!) { removeMember(member: $id) { ${REFUSED} } }`;
const RENAME = `mutation($name: String!) { renameGroup(name: $name) { ${REFUSED} } }`;

/** @param {Member} member @param {boolean} founder @param {Player[]} free @param {() => Promise<void>} changed */
function edit({ id, name, role, player }, founder, free, changed) {
  const roles = roleChoice(role);
  const offered = [{ id: "", name: "Nobody" }, ...(player ? [player] : []), ...free];
  const tie = select(
    offered.map((each) => [each.id, each.name]),
    player?.id ?? "",
  );
  async function remove() {
    const effect =
      "All their devices, tokens and links stop working. Their games and entries stay.";
    if (!(await confirmed(`Remove ${name}?`, effect, "Remove"))) return;
    await write(REMOVE, { id });
    tie.closest("dialog")?.close();
    await changed();
  }
  const fields = [
    founder ? h("small", null, "The group’s first owner stays an owner.") : roles.element,
    field("Plays as", tie, "The player whose seat is theirs."),
    !founder && button("Remove from the group", remove, { kind: "danger", small: true }),
  ];
  ask(name, fields, "Save", async () => {
    if (tie.value !== (player?.id ?? "")) await write(TIE, { id, player: tie.value || null });
    if (roles.role() !== role) await write(SET_ROLE, { id, role: roles.role() });
    await changed();
  });
}

/** @param {import("../core/router.js").Visit} visit */
export default async function membersScreen({ redraw }) {
  const data = await gql(QUERY);
  /** @type {{members: Member[], players: Player[], tokens: import("../people/links.js").Token[]}} */
  const { members, players, tokens } = data;
  const group = data.me.group.name;
  const free = players.filter(({ id }) => !members.some(({ player }) => player?.id === id));
  async function changed() {
    await refreshSession();
    await redraw();
  }
  function rename() {
    const name = h("input", { value: group, required: true, maxlength: 60 });
    ask("Rename the group", field("Name", name), "Rename", () =>
      write(RENAME, { name: name.value }).then(changed),
    );
  }
  const rows = members.map((member, at) =>
    h(
      "li",
      { class: "spread" },
      h(
        "div",
        { class: "row" },
        playerTag(member.name, at),
        badge(roleName(member.role)),
        member.id === session.member && badge("You", "good"),
      ),
      may("OWNER") &&
        button(`Edit ${member.name}`, () => edit(member, at === 0, free, changed), {
          kind: "quiet",
          icon: "pencil",
          iconOnly: true,
        }),
    ),
  );
  const invitations = tokens.filter(({ kind }) => kind === "INVITATION");
  const roles = Object.entries(ROLES).map(([role, text]) =>
    h("li", null, h("strong", null, roleName(role)), `: ${text}`),
  );
  return [
    pageHead(
      "Members",
      ["Who has joined ", h("bdi", null, group), "."],
      may("OWNER") &&
        button("Invite", () => invite(players, members, redraw), { kind: "primary", icon: "plus" }),
      may("OWNER") && button("Rename the group", rename),
    ),
    h(
      "div",
      { class: "columns" },
      card(null, h("ul", { class: "list people" }, rows)),
      h(
        "div",
        { class: "stack" },
        may("OWNER") &&
          card(
            "Open invitations",
            tokenList(
              invitations,
              invitationName,
              "None. Friends join by a link or a QR code, with no password.",
              redraw,
            ),
          ),
        card("Roles", h("ul", { class: "verdict" }, roles)),
      ),
    ),
  ];
}
