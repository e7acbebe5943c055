import http from "node:http";
import { buffer } from "node:stream/consumers";

const agent = new http.Agent({ keepAlive: true, timeout: 30_000 });

export const now = () => performance.now() / 1000;

/** Sends JSON, and parses the answer. */
export async function post(url, value, headers = {}) {
  const response = await new Promise((resolve, reject) => {
    const all = { "Content-Type": "application/json", ...headers };
    http
      .request(url, { method: "POST", agent, headers: all }, resolve)
      .on("error", reject)
      .end(JSON.stringify(value));
  });
  const body = (await buffer(response)).toString();
  if (response.statusCode !== 200) throw new Error(`${response.statusCode} from ${url}: ${body}`);
  return JSON.parse(body);
}
