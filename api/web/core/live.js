/** Following a record as it changes. */

import { gql } from "./api.js";

/**
 * Calls `changed` whenever the record has moved on from `version`, until `signal` aborts.
 * @param {{id: string, version: number}} record @param {() => unknown} changed @param {AbortSignal} signal
 */
export function follow({ id, version }, changed, signal) {
  const timer = setInterval(async () => {
    const data = await gql("query($id: ID!) { record(id: $id) { version } }", { id }).catch(
      () => null,
    );
    if (signal.aborted || !(data?.record.version > version)) return;
    version = data.record.version;
    changed();
  }, 2000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
