import { fill, h, part } from "../core/dom.js";
import { may, session } from "../core/session.js";
import { icon } from "./icons.js";

/** @type {[section: string, label: string, icon: import("./icons.js").IconName, path: string][]} */
const MENU = [
  ["home", "Home", "home", "/"],
  ["records", "Records", "book", "/records"],
  ["new", "New game", "plus", "/new"],
  ["statistics", "Statistics", "chart", "/statistics"],
  ["more", "More", "more", "/more"],
];

/** @param {string} current */
export function drawMasthead(current) {
  const links = MENU.filter(([section]) => section !== "new" || may("PLAYER")).map(
    ([section, label, mark, path]) =>
      h(
        "a",
        { href: `#${path}`, "aria-current": section === current && "true" },
        icon(mark),
        label,
      ),
  );
  fill(
    part("masthead"),
    h("a", { class: "brand", href: "#/" }, icon("tally"), "Campaign Ledger"),
    session.member && h("nav", { "aria-label": "Main" }, links),
    h("span", { class: "reader" }, session.sharedRecord ? "Shared record" : session.group),
  );
}
