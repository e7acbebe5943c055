import http from "node:http";

const agent = new http.Agent({ keepAlive: true });

export const now = () => performance.now() / 1000;

/** Sends JSON, and parses the answer. */
export function post(url, value, headers = {}) {
  const options = { method: "POST", agent };
  options.headers = { "Content-Type": "application/json", ...headers };
  return new Promise((resolve, reject) => {
    const request = http.request(url, options, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const body = Buffer.concat(chunks).toString();
        if (response.statusCode === 200) resolve(JSON.parse(body));
        else reject(new Error(`${response.statusCode} from ${url}: ${body}`));
      });
    });
    request.on("error", reject).end(JSON.stringify(value));
  });
}
