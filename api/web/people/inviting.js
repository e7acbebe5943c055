import { h } from "../core/dom.js";
import { write } from "../core/writing.js";
import { ask } from "../ui/asking.js";
import { field, select } from "../ui/controls.js";
import { NEW_TOKEN, reveal } from "./links.js";
import { roleChoice, roleName } from "./roles.js";

/** @import {Player} from "../core/types.js" */

const INVITE = `mutation($role: Role!, $player: ID, $reusable: Boolean!, $hours: Int!) {
  invite(role: $role, player: $player, reusable: $reusable, hours: $hours) { ${NEW_TOKEN} } }`;
const TABLE = "table";

/** @param {import("./links.js").Token} token */
export const invitationName = ({ reusable, player, role }) =>
  `${reusable ? "The whole table" : (player?.name ?? "One person")}, as ${roleName(role ?? "").toLowerCase()}`;

/**
 * @param {Player[]} players @param {{role: string, player: Player | null}[]} members The first owner first.
 * @param {() => unknown} redraw
 */
export function invite(players, [founder, ...members], redraw) {
  /** @param {string} id */
  const memberFor = (id) => members.find(({ player }) => player?.id === id);
  const help = h("span");
  const roles = h("div");
  let role = roleChoice("PLAYER");
  /** @param {string} chosen */
  function explain(chosen) {
    const member = memberFor(chosen);
    if (member) role = roleChoice(member.role);
    roles.replaceChildren(role.element);
    if (chosen === TABLE) help.textContent = "One code for everybody, until it runs out.";
    else if (member)
      help.textContent =
        "They have joined before. Using this link signs their other devices out, as for a lost phone.";
    else help.textContent = "The link works once.";
  }
  const named = players.filter(({ id }) => id !== founder.player?.id);
  const who = select(
    [
      ["", "One person"],
      [TABLE, "The whole table"],
      ...named.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    ],
    "",
    explain,
  );
  explain("");
  const hours = select(
    [
      ["4", "4 hours"],
      ["24", "A day"],
      ["168", "A week"],
      ["720", "30 days"],
    ],
    "168",
  );

  async function make() {
    const reusable = who.value === TABLE;
    const player = (!reusable && who.value) || null;
    const made = await write(INVITE, {
      role: role.role(),
      player,
      reusable,
      hours: Number(hours.value),
    });
    await redraw();
    reveal(
      "Invitation",
      made,
      "Scan it with a phone’s camera, or send the link. No password is needed, so give it only to whom it is for.",
    );
  }
  ask(
    "Invite",
    [field("Who", who, help), roles, field("Valid for", hours)],
    "Make the invitation",
    make,
  );
}
