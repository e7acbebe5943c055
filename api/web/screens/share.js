import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { may } from "../core/session.js";
import { write } from "../core/writing.js";
import { NEW_TOKEN, TOKENS, reveal, tokenList } from "../people/links.js";
import { button, copy } from "../ui/controls.js";
import { card } from "../ui/parts.js";
import { loadRecord, recordHead } from "../ui/record-head.js";

const SHARE = `mutation($id: ID!) { shareRecord(record: $id) { ${NEW_TOKEN} } }`;

/** @param {import("../core/router.js").Visit} visit */
export default async function share({ params, redraw }) {
  const [record, { tokens }] = await Promise.all([
    loadRecord(params.id, "text"),
    gql(`{ ${TOKENS} }`),
  ]);
  const links = tokens.filter(
    (/** @type {import("../people/links.js").Token} */ token) => token.record === record.id,
  );
  async function make() {
    const made = await write(SHARE, { id: record.id });
    await redraw();
    reveal(
      "Share link",
      made,
      "Anyone who has it can read and follow this record, until you revoke it.",
    );
  }
  return [
    recordHead(record, "share"),
    h(
      "div",
      { class: "columns" },
      card(
        "By a link",
        h(
          "p",
          null,
          "Whoever has the link can follow this record live, replay it, and read its names, disputes and audit. They can change nothing, and see nothing else of the group.",
        ),
        may("PLAYER") && button("Make a share link", make, { kind: "primary", icon: "link" }),
        tokenList(
          links,
          () => "A share link",
          may("OWNER") ? "It is not shared." : "You have not shared it.",
          redraw,
        ),
      ),
      card(
        "As text",
        h(
          "pre",
          { class: "record-text", tabindex: 0, role: "group", "aria-label": "The record as text" },
          record.text,
        ),
        button("Copy the text", () => copy(record.text)),
      ),
    ),
  ];
}
