import { h, part } from "../core/dom.js";
import { leaveGroup, session } from "../core/session.js";
import { button } from "./controls.js";

const DEMO_GROUP = "00000000-0000-4000-8000-00000000de30";

export const inDemo = () => session.groups[0]?.id === DEMO_GROUP && !session.sharedRecord;

export function drawDemoBanner() {
  document.querySelector(".demo-banner")?.remove();
  if (!inDemo()) return;
  part("masthead").after(
    h(
      "aside",
      { class: "demo-banner", "aria-label": "Demo" },
      h("span", null, h("strong", null, "This is the demo."), " All made up, and read-only."),
      button("Leave the demo", () => leaveGroup(), { small: true }),
    ),
  );
}
