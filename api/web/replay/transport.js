/** The buttons, slider, keys and autoplay that move through a replay. */

import { fill, h } from "../core/dom.js";
import { button } from "../ui/controls.js";

const AUTOPLAY_MS = 1100;

/**
 * @param {number} last @param {number[]} moments The key ones, in order.
 * @param {(at: number) => void} show @param {AbortSignal} signal
 */
export function transport(last, moments, show, signal) {
  let at = 0;
  let timer = 0;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Position",
    oninput: () => seek(slider.valueAsNumber),
  });
  const playing = h("span");

  /** @param {number} wanted */
  function move(wanted) {
    at = Math.min(last, Math.max(0, Math.round(wanted)));
    slider.value = String(at);
    slider.style.setProperty("--done", `${(100 * at) / (last || 1)}%`);
    slider.ariaValueText = at ? `Entry ${at} of ${last}` : "The start";
    show(at);
  }

  /** @param {boolean} on */
  function autoplay(on) {
    clearInterval(timer);
    if (on && at === last) move(0);
    timer = on ? setInterval(() => (at < last ? move(at + 1) : autoplay(false)), AUTOPLAY_MS) : 0;
    const toggle = button(on ? "Pause" : "Play", () => autoplay(!on), {
      icon: on ? "pause" : "play",
      iconOnly: true,
      kind: "primary",
    });
    toggle.dataset.key = "autoplay";
    fill(playing, toggle);
  }

  /** @param {number} wanted */
  function seek(wanted) {
    if (timer) autoplay(false);
    move(wanted);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => seek(0),
    ArrowLeft: () => seek(at - 1),
    ArrowRight: () => seek(at + 1),
    End: () => seek(last),
    "[": () => seek(moments.findLast((moment) => moment < at) ?? 0),
    "]": () => seek(moments.find((moment) => moment > at) ?? last),
    " ": () => autoplay(!timer),
  };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const ownKeys =
      event.key === " " ? "button, summary, select, dialog" : "select, dialog, .scroller";
    if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
    if (event.target instanceof Element && event.target.closest(ownKeys)) return;
    event.preventDefault();
    keys[event.key]();
  }

  addEventListener("keydown", press, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  autoplay(false);

  /** @param {string} label @param {string} key @param {import("../ui/icons.js").IconName} icon */
  const step = (label, key, icon) =>
    button(label, keys[key], { icon, iconOnly: true, kind: "quiet" });
  const marks = moments.map((moment) => h("i", { style: { left: `${(100 * moment) / last}%` } }));
  const element = h(
    "div",
    { class: "transport" },
    h("div", { class: "track" }, h("div", { class: "marks" }, marks), slider),
    h(
      "div",
      { class: "spread" },
      step("To the start", "Home", "first"),
      step("Back", "ArrowLeft", "back"),
      playing,
      step("Forward", "ArrowRight", "next"),
      step("To the end", "End", "last"),
      step("Next key moment", "]", "star"),
    ),
  );
  return { element, seek };
}
