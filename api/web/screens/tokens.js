import { href } from "../core/address.js";
import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { may } from "../core/session.js";
import { write } from "../core/writing.js";
import { NEW_TOKEN, TOKENS, reveal, tokenList } from "../people/links.js";
import { ask } from "../ui/asking.js";
import { button, field } from "../ui/controls.js";
import { card, pageHead, prose } from "../ui/parts.js";

/** @import {Token} from "../people/links.js" */

const CREATE = `mutation($label: String) { createToken(label: $label) { ${NEW_TOKEN} } }`;
const SHARED =
  "query($ids: [ID!]) { records(filter: { ids: $ids }, first: 100) { items { id title game } } }";

/** @param {import("../core/router.js").Visit} visit */
export default async function tokensScreen({ redraw }) {
  /** @type {Token[]} */
  const tokens = (await gql(`{ ${TOKENS} }`)).tokens;
  /** @param {string[]} kinds */
  const of = (...kinds) => tokens.filter(({ kind }) => kinds.includes(kind));
  const ids = [...new Set(of("SHARE").map(({ record }) => record))].slice(-100);
  /** @type {any[]} */
  const records = ids.length ? (await gql(SHARED, { ids })).records.items : [];

  async function linkDevice() {
    const made = await write(`mutation { linkDevice { ${NEW_TOKEN} } }`);
    await redraw();
    reveal(
      "Sign in another device",
      made,
      "Scan it with your other device within 15 minutes. It signs that browser in as you, once.",
    );
  }
  function create() {
    const label = h("input", { maxlength: 60, required: true });
    ask("New token", field("What is it for?", label), "Make the token", async () => {
      const made = await write(CREATE, { label: label.value });
      await redraw();
      reveal(
        "Token",
        made,
        prose("A program that sends it as `Authorization: Bearer TOKEN` acts as you."),
      );
    });
  }
  /** @param {Token} token */
  const device = ({ kind, label }) =>
    kind === "SIGN_IN" ? "A sign-in link, not yet used" : (label ?? "A browser");
  /** @param {Token} token */
  function shared(token) {
    const record = records.find(({ id }) => id === token.record);
    return h(
      "a",
      { href: href(`/records/${token.record}/share`) },
      record?.title ?? record?.game ?? "A record",
    );
  }
  return [
    pageHead(
      "Devices and tokens",
      may("OWNER") ? "As an owner, you see everyone’s." : "Where you are signed in.",
    ),
    h(
      "div",
      { class: "columns" },
      card(
        "Devices",
        tokenList(of("SESSION", "SIGN_IN"), device, "None.", redraw),
        button("Sign in another device", linkDevice, { icon: "plus" }),
      ),
      h(
        "div",
        { class: "stack" },
        card(
          "Tokens for programs",
          tokenList(
            of("BEARER"),
            ({ label }) => label ?? "A token",
            "None. A script needs one to use the API.",
            redraw,
          ),
          button("New token", create, { icon: "key" }),
        ),
        may("PLAYER") &&
          card(
            "Share links",
            tokenList(of("SHARE"), shared, "None. Each record has a Share tab.", redraw),
          ),
      ),
    ),
  ];
}
