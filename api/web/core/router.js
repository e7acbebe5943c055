/** Draws the screen that the address names, within its loading and error frame. */

import { failure, loading } from "../ui/states.js";
import { go, here, remember } from "./address.js";
import { ApiError, share } from "./api.js";
import { fill, part } from "./dom.js";
import { session } from "./session.js";
import { inTab } from "./storage.js";

/** @typedef {{path: string, screen: string, section: string, shared?: boolean}} Route */
/**
 * What a screen's default export is given.
 * @typedef {object} Visit
 * @property {Record<string, string>} params The `:parts` of the route.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the reader leaves, or the screen is drawn again.
 * @property {() => Promise<void>} redraw Runs the screen again, and keeps the scroll position.
 */
/** @typedef {{prepare: () => Promise<void>, arrived: (section: string) => void}} Hooks */

const SLOW_MS = 200;

/** A browser never tries a failed module again, so only a reload helps. */
class Unfetched extends ApiError {}

/** @param {Route[]} routes @param {string} path */
function match(routes, path) {
  for (const route of routes) {
    const fit = path.match(`^${route.path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    if (fit) return { route, params: { ...fit.groups } };
  }
  throw new ApiError("There is no page at this address. Check the link.", "MISSING");
}

/** @param {string} name @returns {Promise<(visit: Visit) => Promise<import("./dom.js").Child>>} */
async function screenNamed(name) {
  try {
    return (await import(`../screens/${name}.js`)).default;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Unfetched("This part of the page could not be fetched. Check the Wi-Fi.", "OFFLINE");
  }
}

/** @param {Route[]} routes @param {Hooks} hooks */
export function startRouter(routes, { prepare, arrived }) {
  const main = part("screen");
  let visit = new AbortController();

  /** @param {AbortSignal} signal */
  async function content(signal) {
    await prepare();
    const { path, query } = here();
    const { route, params } = match(routes, path);
    if (session.sharedRecord && !route.shared) {
      go(`/records/${session.sharedRecord}/replay`, {}, { replace: true });
      return loading();
    }
    if (share.secret) remember({ share: share.secret });
    arrived(route.section);
    const screen = await screenNamed(route.screen);
    const redraw = async () => (here().path === path ? draw(false) : undefined);
    return screen({ params, query, signal, redraw });
  }

  /** @param {unknown} error @param {AbortSignal} signal */
  function failed(error, signal) {
    const passing = error instanceof ApiError && error.passing;
    const retry = () => (passing && !(error instanceof Unfetched) ? draw(true) : location.reload());
    if (passing) addEventListener("online", retry, { signal });
    return failure(error, retry);
  }

  /** @param {boolean} moved */
  async function draw(moved) {
    visit.abort();
    const { signal } = (visit = new AbortController());
    main.setAttribute("aria-busy", "true");
    const slow = setTimeout(() => moved && !signal.aborted && fill(main, loading()), SLOW_MS);
    const drawn = await content(signal).catch((error) => failed(error, signal));
    clearTimeout(slow);
    if (signal.aborted) return;
    fill(main, drawn);
    main.setAttribute("aria-busy", "false");
    const heading = main.querySelector("h1")?.textContent;
    document.title = heading ? `${heading} · Campaign Ledger` : "Campaign Ledger";
    if (!moved) return;
    main.focus({ preventScroll: true });
    if (!history.state) history.replaceState({ place: Math.random() }, "");
    scrollTo(0, inTab.get(`scroll.${history.state.place}`) ?? 0);
  }

  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    if (history.state && main.ariaBusy === "false") {
      inTab.set(`scroll.${history.state.place}`, scrollY);
    }
  });
  addEventListener("hashchange", () => {
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    draw(true);
  });
  draw(true);
}
