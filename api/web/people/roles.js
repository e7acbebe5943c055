import { h } from "../core/dom.js";
import { capital } from "../core/words.js";
import { field, select } from "../ui/controls.js";

/** @type {Record<string, string>} */
export const ROLES = {
  VIEWER: "Reads everything.",
  PLAYER: "Also records games and raises disputes.",
  ARBITER: "Also rules on disputes and corrects records.",
  OWNER: "Also manages members, and merges and erases players.",
};

/** @param {string} role */
export const roleName = (role) => capital(role.toLowerCase());

/** @param {string} chosen */
export function roleChoice(chosen) {
  const help = h("span", null, ROLES[chosen]);
  const choice = select(
    Object.keys(ROLES).map((role) => [role, roleName(role)]),
    chosen,
    (role) => (help.textContent = ROLES[role]),
  );
  return { element: field("Role", choice, help), role: () => choice.value };
}
