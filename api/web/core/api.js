/** The page's only way to the server. */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string} code The API's own, or `OFFLINE`, `UNAUTHENTICATED` or `MISSING`.
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.code === "OFFLINE" || this.code === "UNAVAILABLE";
  }
}

const PATIENCE_MS = 20_000;
const offline = () => new ApiError("The ledger cannot be reached. Check the Wi-Fi.", "OFFLINE");

/** @type {{secret: string | null}} A share link's, which is shown in place of the cookie. */
export const share = { secret: null };

/**
 * A request with the reader's credentials. It throws only if no answer came.
 * @param {string} path Relative to the page, such as `import?dry-run=true`.
 * @param {RequestInit} [options]
 */
export async function request(path, options = {}) {
  const headers = new Headers(options.headers);
  if (share.secret) headers.set("Authorization", `Bearer ${share.secret}`);
  try {
    return await fetch(path, { ...options, headers });
  } catch {
    throw offline();
  }
}

/** The JSON of a good answer; any other is thrown. @param {Response} response */
export async function jsonOf(response) {
  const body = await response.json().catch(() => null);
  if (response.ok && !body) throw offline();
  if (response.ok && !body.errors) return body;
  const error = body?.errors?.[0];
  const message = error?.message ?? `The server answered ${response.status}. Try again.`;
  if (response.status === 401) throw new ApiError(message, "UNAUTHENTICATED");
  if (response.status === 429 || response.status > 500) throw new ApiError(message, "UNAVAILABLE");
  throw new ApiError(message, error?.extensions?.code ?? "BAD_REQUEST");
}

/** @param {string} path @param {unknown} body @returns {Promise<any>} */
export async function post(path, body) {
  const response = await request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return jsonOf(response);
}

/**
 * The data of a query or mutation. A `Refusal` is data; an error is thrown.
 * @param {string} query @param {Record<string, unknown>} [variables] @returns {Promise<any>}
 */
export async function gql(query, variables = {}) {
  return (await post("graphql", { query, variables })).data;
}

/** @template T @param {T | null} thing @param {string} what @returns {T} */
export function found(thing, what) {
  if (thing) return thing;
  throw new ApiError(`This group has no such ${what}. Check the link.`, "MISSING");
}

export const REFUSAL = `__typename
  ... on Refusal { message findings { entry line rule message waived waivable } }`;

/** An idempotency key. `randomUUID` is missing on a plain-HTTP local network. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Hands the reader a file. @param {string} name @param {Blob | string} content */
export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} path @param {string} name */
export async function download(path, name) {
  const response = await request(path);
  if (!response.ok) await jsonOf(response);
  save(name, await response.blob());
}
