/** Showing a new link or token, and listing those that still work. */

import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { moment } from "../core/words.js";
import { REFUSED } from "../core/writing.js";
import { button, copy, field } from "../ui/controls.js";
import { confirmed, dialog, toast } from "../ui/overlays.js";

/** @import {Child} from "../core/dom.js" */
/**
 * @typedef {{id: string, kind: string, label: string | null, current: boolean, createdAt: string,
 *   expiresAt: string | null, record: string | null, role: string | null, reusable: boolean,
 *   member: {id: string, name: string}, player: {name: string} | null}} Token
 */

export const NEW_TOKEN = `${REFUSED} ... on NewToken { secret link qrCode }`;
export const TOKENS = `tokens { id kind label current createdAt expiresAt record role reusable
  member { id name } player { name } }`;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {string} title @param {{secret: string, link: string | null, qrCode: string | null}} made
 * @param {Child} advice
 */
export function reveal(title, { secret, link, qrCode }, advice) {
  const text = link ?? secret;
  const box = h("input", {
    class: "notation",
    readonly: true,
    value: text,
    onfocus: () => box.select(),
  });
  const copied = h("small", { role: "status" });
  async function take() {
    await copy(text);
    copied.textContent = "Copied.";
  }
  // Closing the device's share sheet rejects, and is no fault.
  const send = () => navigator.share({ url: text }).catch(() => {});
  dialog(
    title,
    qrCode && h("img", { class: "qr-code", src: qrCode, alt: "The link as a QR code" }),
    h("p", null, advice),
    field(link ? "Link" : "Token", box, "It is shown only this once."),
    link &&
      LOOPBACK.test(new URL(link).hostname) &&
      h(
        "small",
        null,
        "This address works only on this computer. For phones, start the ledger with ",
        h("code", null, "serve --host 0.0.0.0"),
        ".",
      ),
    h(
      "div",
      { class: "row" },
      button("Copy", take, { kind: "primary", icon: "link" }),
      link && "share" in navigator && button("Send", send),
      copied,
    ),
  );
}

/**
 * @param {Token[]} tokens @param {(token: Token) => Child} name @param {string} none
 * @param {() => unknown} redraw
 */
export function tokenList(tokens, name, none, redraw) {
  if (!tokens.length) return h("p", { class: "muted" }, none);
  /** @param {Token} token */
  async function revoke(token) {
    if (
      !(await confirmed(
        "Revoke it?",
        [h("strong", null, name(token)), " stops working at once."],
        "Revoke",
      ))
    )
      return;
    await gql("mutation($id: ID!) { revokeToken(id: $id) }", { id: token.id });
    toast("Revoked.");
    await redraw();
  }
  const rows = tokens
    .toReversed()
    .map((token) =>
      h(
        "li",
        { class: "spread" },
        h(
          "div",
          { class: "listed" },
          h("strong", null, name(token)),
          h(
            "small",
            null,
            h("bdi", null, token.member.name),
            ` · ${moment(token.createdAt)}`,
            token.expiresAt && token.kind !== "SESSION" && ` · until ${moment(token.expiresAt)}`,
          ),
        ),
        token.current
          ? h("small", null, "In use here")
          : button("Revoke", () => revoke(token), { small: true }),
      ),
    );
  return h("ul", { class: "list" }, rows);
}
