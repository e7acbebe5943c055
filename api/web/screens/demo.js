import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { button, linkButton } from "../ui/controls.js";
import { inDemo } from "../ui/demo-banner.js";
import { card, pageHead } from "../ui/parts.js";

const SHOWN = [
  "Every game to replay, and some that are still under way.",
  "A misadded score, disputed and ruled on, that changes who won a campaign.",
  "Two years of results, with ratings, rivalries and league tables.",
];

async function enter() {
  await post("session", { demo: true });
  history.replaceState(null, "", "#/");
  location.reload();
}

export default async function demo() {
  return h(
    "div",
    { class: "narrow stack" },
    pageHead("The demo", "A group of made-up players, to look around in."),
    card(
      null,
      h(
        "ul",
        { class: "list" },
        SHOWN.map((text) => h("li", null, text)),
      ),
      h(
        "p",
        { class: "muted" },
        "It is a separate group that can only be read. Nothing is added to your ledger, and one tap brings you back.",
      ),
      inDemo()
        ? linkButton("Look around", "#/")
        : button("Open the demo", enter, { kind: "primary", icon: "play" }),
    ),
  );
}
