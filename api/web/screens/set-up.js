/** A refereed game's header, as a form built from its declarations. */

import { fill, h } from "../core/dom.js";
import { rulesetNamed } from "../core/rulesets.js";
import { onDevice } from "../core/storage.js";
import { capital, PERMANENT, quote, today } from "../core/words.js";
import { header, openRecord, requirePlayer } from "../starting/opening.js";
import { loadRegulars, playerPicker } from "../starting/player-picker.js";
import { button, checkbox, field, form, segmented, select } from "../ui/controls.js";
import { card, notice, pageHead, prose, tucked } from "../ui/parts.js";

/** The part of a setting that the rules fix. @type {Record<string, Record<string, string>>} */
const FIXED = { koguya: { pull: "3=south" } };

/** @param {string} text Such as `2=north, 3=south`. */
const pairsOf = (text) => [...text.matchAll(/(\w+)=(\w+)/g)].map(([, key, value]) => [key, value]);

/** @param {import("../core/types.js").Setting} setting @param {string} value @param {(value: string) => void} change */
function settingInput({ name, help, example, choices, required }, value, change) {
  const label = capital(name);
  /** @param {Node} control */
  const group = (control) =>
    h(
      "div",
      { class: "field", role: "group", "aria-label": label },
      h("span", { class: "label" }, label),
      control,
      h("small", null, prose(help)),
    );
  if (choices.length)
    return group(
      segmented(
        label,
        choices.map((choice) => [choice, capital(choice)]),
        value || choices[0],
        change,
      ),
    );
  const pairs = pairsOf(example);
  if (pairs.length) {
    // The example pairs each key with one of the values; the table's own card may pair them otherwise.
    const chosen = Object.fromEntries(pairsOf(value));
    const lists = pairs.map(([key]) =>
      field(
        `Total of ${key}`,
        select(
          [
            ["", "Choose…"],
            ...pairs.map(([, word]) => /** @type {[string, string]} */ ([word, word])),
          ],
          chosen[key] ?? "",
          (word) => {
            chosen[key] = word;
            change(
              Object.entries(chosen)
                .filter(([, v]) => v)
                .map((pair) => pair.join("="))
                .join(", "),
            );
          },
        ),
      ),
    );
    return group(h("div", { class: "setting-pairs" }, lists));
  }
  const input = h("input", {
    value,
    required,
    placeholder: `Such as ${example}`,
    inputmode: /^\d+$/.test(example) && "numeric",
    oninput: () => change(input.value.trim()),
  });
  return field(label, input, prose(help));
}

/** @param {import("../core/router.js").Visit} visit */
export default async function setUp({ params, query }) {
  requirePlayer();
  const [rules, regulars] = await Promise.all([
    rulesetNamed(params.ruleset),
    loadRegulars(query.get("like")),
  ]);
  const { minPlayers, maxPlayers } = rules;
  const open = rules.settings.filter(({ secret }) => !secret);
  // What is printed on the group's own copy is the same next time.
  /** @type {Record<string, string>} */
  const settings = { ...FIXED[rules.name], ...onDevice.get(`settings.${rules.name}`) };
  /** @type {Set<string>} */
  const options = new Set();
  let seated = regulars.like?.players.map(({ name }) => name) ?? [];
  let dealt = false;
  const picker = playerPicker(regulars, seated, (names) => {
    seated = names;
    fill(answers);
  });
  const title = h("input", { autocomplete: "off" });
  const date = h("input", { type: "date", value: today() });
  const answers = h("div", { class: "stack" });

  async function start() {
    picker.addTyped();
    if (seated.length < minPlayers || seated.length > maxPlayers) {
      return fill(
        answers,
        notice("bad", `Choose ${minPlayers} to ${maxPlayers} players; you have ${seated.length}.`),
      );
    }
    const lines = header({
      game: rules.name,
      title: title.value.trim() && quote(title.value),
      date: date.value,
      players: seated.map(quote).join(", "),
      options: [...options].join(", "),
      ...Object.fromEntries(
        Object.entries(settings).map(([k, v]) => [k, v.includes("#") ? quote(v) : v]),
      ),
    });
    if (await openRecord(dealt ? "dealRecord" : "openRecord", rules.title, lines, answers)) {
      const printed = open
        .filter(({ required }) => required)
        .map(({ name }) => [name, settings[name]]);
      onDevice.set(`settings.${rules.name}`, Object.fromEntries(printed));
    }
  }

  /** @param {"required" | "variant" | "detail"} kind */
  const inputs = (kind) =>
    open
      .filter(
        ({ required, choices }) =>
          kind === (required ? "required" : choices.length ? "variant" : "detail"),
      )
      .map((setting) =>
        settingInput(
          setting,
          settings[setting.name] ?? "",
          (value) => (settings[setting.name] = value),
        ),
      );
  const dealing =
    open.length < rules.settings.length &&
    checkbox(
      "Let the ledger deal",
      false,
      (on) => (dealt = on),
      "It shuffles the bag, and each of you plays from your own screen and sees only your own hand. Everyone must have joined the group.",
    );
  const houseRules = rules.options.map(({ name, text }) =>
    checkbox(
      capital(name.replaceAll("-", " ")),
      false,
      (on) => (on ? options.add(name) : options.delete(name)),
      prose(text),
    ),
  );
  const variants = [...inputs("variant"), ...houseRules];
  const submit = button("Start the game", "submit", { kind: "primary" });
  submit.classList.add("wide");
  return h(
    "div",
    { class: "stack narrow" },
    pageHead(rules.title),
    form(
      start,
      card(
        "Who plays?",
        h("small", null, `Tap ${minPlayers} to ${maxPlayers}, clockwise from whoever starts.`),
        picker,
      ),
      card(
        null,
        dealing,
        inputs("required"),
        h(
          "div",
          null,
          tucked(
            "Title, date and more",
            field("Title", title, PERMANENT),
            field("Date", date),
            inputs("detail"),
          ),
          variants.length > 0 && tucked("House rules and variants", variants),
        ),
      ),
      answers,
      submit,
    ),
  );
}
