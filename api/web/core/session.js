/** Who is reading, and joining by a link. */

import { toast } from "../ui/overlays.js";
import { here } from "./address.js";
import { ApiError, gql, jsonOf, post, request, share } from "./api.js";
import { openOutbox } from "./outbox.js";

/** @typedef {"VIEWER" | "PLAYER" | "ARBITER" | "OWNER"} Role */
const ROLES = ["VIEWER", "PLAYER", "ARBITER", "OWNER"];
const ME = "{ me { role sharedRecord group { name } member { id player { id name } } } }";
const SIGNED_OUT =
  "Ask your group’s owner for an invitation. If you run this ledger, the command " +
  "“campaign-ledger link” prints a new link.";

export const session = {
  /** @type {Role} */
  role: "VIEWER",
  /** @type {string | null} The member's id; null with a share link. */
  member: null,
  /** @type {import("./types.js").Player | null} The player that the member is tied to. */
  player: null,
  group: "",
  /** @type {{id: string, name: string}[]} All that this browser has joined, the current first. */
  groups: [],
  /** @type {string | null} The one record that a share link opens. */
  sharedRecord: null,
};

let known = false;

/** Whether the reader has this role or a higher one. @param {Role} role */
export const may = (role) => ROLES.indexOf(session.role) >= ROLES.indexOf(role);

/** Asks again, after the reader's own role or player has changed. */
export async function refreshSession() {
  const { me } = await gql(ME);
  Object.assign(session, {
    role: me.role,
    member: me.member?.id ?? null,
    player: me.member?.player ?? null,
    group: me.group?.name ?? "",
    sharedRecord: me.sharedRecord,
  });
  known = true;
  openOutbox(session.member);
}

/** @param {string} token */
async function join(token) {
  const { opened } = await post("session", { token });
  history.replaceState(null, "", "#/");
  if (!opened) toast("You are already signed in to this group.");
  return opened;
}

/** Takes up any link in the address, and finds out who is reading. */
export async function openSession() {
  const link = new URLSearchParams(location.hash.startsWith("#/") ? "" : location.hash.slice(1));
  const [token, shared] = [link.get("token"), link.get("share") ?? here().query.get("share")];
  if (token || (shared && shared !== share.secret)) [known, share.secret] = [false, shared];
  const joined = token && (await join(token));
  if (!known && !share.secret) {
    session.groups = (await jsonOf(await request("session"))).groups;
    if (!session.groups.length) throw new ApiError(SIGNED_OUT, "UNAUTHENTICATED");
  }
  if (!known) await refreshSession();
  if (joined && session.player) toast(`Welcome to ${session.group}, ${session.player.name}.`);
  if (link.has("share")) history.replaceState(null, "", `#/records/${session.sharedRecord}/replay`);
}

/** Turns to another of `session.groups`, or with none signs out. @param {string} [group] */
export async function leaveGroup(group) {
  if (group) await post("session", { group });
  else await jsonOf(await request("session", { method: "DELETE" }));
  history.replaceState(null, "", "#/");
  location.reload();
}
