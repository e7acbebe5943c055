/** Addresses live after the `#`, so the page works under any path and no token reaches a log. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/** @param {string} path @param {Query} [query] Empty values are left out. */
export function href(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return `#${path}${search && "?"}${search}`;
}

export function here() {
  const [, path, search] = /** @type {string[]} */ (location.hash.match(/^#?([^?]*)\??(.*)/));
  return { path: path || "/", query: new URLSearchParams(search) };
}

/** @param {string} path @param {Query} [query] @param {{replace?: boolean}} [how] */
export function go(path, query = {}, { replace = false } = {}) {
  if (replace) location.replace(href(path, query));
  else location.assign(href(path, query));
}

/** Notes the reader's place in the address, without drawing again. @param {Query} changes */
export function remember(changes) {
  const { path, query } = here();
  history.replaceState(history.state, "", href(path, { ...Object.fromEntries(query), ...changes }));
}
