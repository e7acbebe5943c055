import { h } from "../core/dom.js";
import { leaveGroup, may, session } from "../core/session.js";
import { applyTheme, theme } from "../core/theme.js";
import { button, segmented } from "../ui/controls.js";
import { inDemo } from "../ui/demo-banner.js";
import { icon } from "../ui/icons.js";
import { confirmed } from "../ui/overlays.js";
import { card, pageHead } from "../ui/parts.js";

/** @type {[path: string, icon: import("../ui/icons.js").IconName, title: string, text: string, role: import("../core/session.js").Role][]} */
const PLACES = [
  ["members", "people", "Members", "Who may read and write, and invitations.", "VIEWER"],
  ["players", "pencil", "Players", "Add, rename or merge the people who play.", "VIEWER"],
  ["rules", "book", "Rules", "Every rule that the ledger checks.", "VIEWER"],
  ["precedents", "scales", "Precedents", "How this group has ruled before.", "VIEWER"],
  ["import", "upload", "Import", "Bring in a spreadsheet or an app’s play log.", "ARBITER"],
  ["export", "download", "Export", "Take the whole history with you.", "VIEWER"],
  ["verify", "shield", "Verify", "Check that nothing was altered.", "VIEWER"],
  ["tokens", "key", "Devices and tokens", "Where you are signed in.", "VIEWER"],
  ["explorer", "code", "GraphQL explorer", "Ask the API yourself.", "VIEWER"],
];

async function signOut() {
  if (await confirmed("Sign out?", "You will need a new link to come back.", "Sign out"))
    await leaveGroup();
}

export default async function more() {
  const places = PLACES.filter(
    (place) => may(place[4]) && !(inDemo() && place[0] === "tokens"),
  ).map(([path, mark, title, text]) =>
    h(
      "a",
      { class: "card tile", href: `#/${path}` },
      icon(mark),
      h("span", null, h("strong", null, title), h("small", null, text)),
    ),
  );
  /** @type {[string, string][]} */
  const themes = [
    ["system", "As the device"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  return [
    pageHead("More"),
    h("div", { class: "grid" }, places),
    card(
      "This device",
      segmented("Theme", themes, theme(), applyTheme),
      h(
        "p",
        null,
        `You are ${session.player?.name ?? "signed in"}, in ${session.group}, as ${session.role.toLowerCase()}.`,
      ),
      h(
        "div",
        { class: "row" },
        session.groups
          .slice(1)
          .map(({ id, name }) => button(`Switch to ${name}`, () => leaveGroup(id))),
        button("Sign out", signOut),
      ),
    ),
  ];
}
