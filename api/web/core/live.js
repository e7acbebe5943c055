/** Following a record as it changes, over graphql-transport-ws. */

import { share } from "./api.js";
import { refreshSession } from "./session.js";

const SUBSCRIPTION = `subscription($id: ID!, $after: Int) {
  recordEvents(record: $id, after: $after) { version } }`;
const ACCESS_CHANGED = 4403;
const LONGEST_WAIT_MS = 8000;

/**
 * Calls `changed` whenever the record has moved on from `version`, until `signal` aborts.
 * @param {{id: string, version: number}} record
 * @param {(version: number) => unknown} changed
 * @param {AbortSignal} signal
 * @param {(live: boolean) => void} [connected]
 */
export function follow({ id, version }, changed, signal, connected) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let timer = 0;

  function hangUp() {
    clearTimeout(timer);
    const old = socket;
    if (!old) return;
    old.onclose = old.onmessage = null;
    // Closing one that is still connecting would be logged as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function connect() {
    hangUp();
    const address = new URL("graphql", location.href).href.replace(/^http/, "ws");
    const own = (socket = new WebSocket(address, "graphql-transport-ws"));
    const send = (/** @type {object} */ message) => own.send(JSON.stringify(message));
    own.onopen = () =>
      send({ type: "connection_init", payload: share.secret ? { token: share.secret } : {} });
    own.onmessage = ({ data }) => {
      const { type, payload } = JSON.parse(data);
      if (type === "ping") send({ type: "pong" });
      else if (type === "connection_ack") {
        const variables = { id, after: version };
        send({ type: "subscribe", id: "1", payload: { query: SUBSCRIPTION, variables } });
        connected?.(true);
      } else if (type === "next" && payload.data) {
        failures = 0;
        changed((version = payload.data.recordEvents.version));
      } else if (type === "error" || type === "complete") own.close();
    };
    own.onclose = ({ code }) => {
      connected?.(false);
      timer = setTimeout(connect, Math.min(LONGEST_WAIT_MS, 500 * 2 ** failures++));
      if (code === ACCESS_CHANGED) reconsider();
    };
  }

  /** The reader's role, player or token is no longer what the screen was drawn for. */
  async function reconsider() {
    await refreshSession().catch((error) => error.passing || hangUp());
    if (!signal.aborted) changed(Infinity);
  }

  if (signal.aborted) return;
  // A phone that slept or changed network may hold a socket that is dead and does not know it.
  addEventListener("online", connect, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  signal.addEventListener("abort", hangUp);
  connect();
}
