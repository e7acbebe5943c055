/** Who is reading. */

import { inTab } from "./storage.js";

/** @typedef {"VIEWER" | "PLAYER" | "ARBITER" | "OWNER"} Role */
const ROLES = ["VIEWER", "PLAYER", "ARBITER", "OWNER"];

export const session = {
  /** @type {Role} */
  role: "OWNER",
  /** @type {string | null} The member's id; null with a share link. */
  member: null,
  /** @type {import("./types.js").Player | null} The player that the member is tied to. */
  player: null,
  group: "",
  /** @type {string | null} The one record that a share link opens. */
  sharedRecord: null,
};

/** Whether the reader has this role or a higher one. @param {Role} role */
export const may = (role) => ROLES.indexOf(session.role) >= ROLES.indexOf(role);

export async function openSession() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  inTab.set("token", token);
  history.replaceState(null, "", "#/");
}

/** Asks again, after the reader's own role or player has changed. */
export const refreshSession = openSession;
