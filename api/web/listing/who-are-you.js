/** Ties a new member to a player, so that the page can say “your turn”. */

import { gql, REFUSAL } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { refreshSession } from "../core/session.js";
import { button, field, form } from "../ui/controls.js";
import { dialog } from "../ui/overlays.js";
import { refusalNotice } from "../ui/parts.js";

const MOST_SHOWN = 16;

/** @param {() => Promise<void>} done */
export async function askWho(done) {
  /** @type {{players: {id: string, name: string}[], members: {player: {id: string} | null}[]}} */
  const { players, members } = await gql("{ players { id name } members { player { id } } }");
  const free = players.filter(({ id }) => !members.some(({ player }) => player?.id === id));
  const input = h("input", { required: true, autocomplete: "given-name" });
  const answers = h("div", { class: "stack" });

  /** @param {string} name */
  async function claim(name) {
    const { answer } = await gql(
      `mutation($name: String!) { answer: claimPlayer(name: $name) { ${REFUSAL} } }`,
      { name },
    );
    if (answer.__typename === "Refusal") return fill(answers, refusalNotice(answer));
    await refreshSession();
    box.close();
    await done();
  }

  const box = dialog(
    "Who are you?",
    h(
      "div",
      { class: "row" },
      free.slice(0, MOST_SHOWN).map(({ name }) => button(name, () => claim(name))),
    ),
    form(
      () => claim(input.value),
      field("Your name", input),
      answers,
      button("That is me", "submit", { kind: "primary" }),
    ),
  );
}
