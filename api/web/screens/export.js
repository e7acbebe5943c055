import { download } from "../core/api.js";
import { h } from "../core/dom.js";
import { today } from "../core/words.js";
import { button } from "../ui/controls.js";
import { inDemo } from "../ui/demo-banner.js";
import { card, pageHead } from "../ui/parts.js";

/** @param {string} title @param {string} text @param {string} label @param {string} path @param {string} name */
const offer = (title, text, label, path, name) =>
  card(
    title,
    h("p", null, text),
    button(label, () => download(path, `${today()}-${name}`), { icon: "download" }),
  );

export default async function exporting() {
  return [
    pageHead("Export", "Your history is yours. Results are as ruled, under today’s names."),
    h(
      "div",
      { class: "grid" },
      offer(
        "For a spreadsheet",
        "A row for each player of each play, with score, place and winner.",
        "Download results",
        "export/results.csv",
        "results.csv",
      ),
      offer(
        "For BG Stats",
        "A play file in the shape of the app’s own. It has results, but no moves.",
        "Download plays",
        "export/plays.bgsplay",
        "plays.bgsplay",
      ),
      !inDemo() &&
        offer(
          "The whole ledger",
          "Every move, dispute and ruling, signed. Another installation can verify it and take it in.",
          "Download the bundle",
          "export/bundle",
          "ledger.jsonl",
        ),
    ),
    h(
      "p",
      { class: "muted" },
      "Each chart in ",
      h("a", { href: "#/statistics" }, "the statistics"),
      " has a CSV of its own, for the plays that you filter.",
    ),
  ];
}
