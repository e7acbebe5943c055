/** Making elements. A string is only ever a text node. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/**
 * Attributes by name. `class` may be a list with gaps, `style` is an object of CSS properties,
 * and `onclick` and its like are listeners. Null leaves one out, and so does false, except in ARIA.
 * @typedef {Record<string, unknown>} Attributes
 */

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children
    .flat(3)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/** @param {HTMLElement | SVGElement} element @param {Attributes | null} attributes */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      for (const [key, css] of Object.entries(value)) element.style.setProperty(key, String(css));
    } else if (name === "value" && element.matches("textarea, select")) {
      Object.assign(element, { value });
    } else if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(" "));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes | null} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = null, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  dress(element, attributes);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes | null} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = null, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...nodes(children));
  dress(element, attributes);
  return element;
}

/**
 * Replaces an element's children. Focus stays on whatever has the same `data-key`.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) {
    heir.focus({ preventScroll: true });
  }
}

/**
 * The attributes that make a shape a button, for finger and keyboard.
 * @param {string} label @param {() => void} act @returns {Attributes}
 */
export function tappable(label, act) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "data-key": label,
    onclick: act,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      act();
    },
  };
}

/** @param {string} id Of a part of index.html. */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let ids = 0;
export const newId = () => `id-${++ids}`;
