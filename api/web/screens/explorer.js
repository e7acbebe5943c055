import { gql, request, save } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { may } from "../core/session.js";
import { inTab } from "../core/storage.js";
import { schemaBrowser } from "../explorer/browser.js";
import { codeBox, queryEditor } from "../explorer/editor.js";
import { EXAMPLES } from "../explorer/examples.js";
import { loadSchema } from "../explorer/schema.js";
import { button, copy, field, form, select } from "../ui/controls.js";
import { confirmed } from "../ui/overlays.js";
import { card, notice, pageHead, prose } from "../ui/parts.js";

const MOST_SHOWN = 100_000;

/** @param {string} query @param {string} kind */
const holds = (query, kind) =>
  new RegExp(`(^|\\})[\\s,]*${kind}\\b`).test(query.replace(/"(?:\\.|[^"\\\n])*"|#.*/g, ""));

/** @param {string} json */
const coloured = (json) =>
  json
    .split(/("(?:\\.|[^"\\])*":?)/)
    .map((piece, at) =>
      at % 2 ? h("span", { class: piece.endsWith(":") ? "json-key" : "json-text" }, piece) : piece,
    );

/** @param {string} query @param {string} typed The variables. */
async function answerTo(query, typed) {
  /** @param {string} text */
  const problem = (text) => notice("bad", h("p", null, prose(text)));
  if (holds(query, "subscription")) {
    return problem(
      "A subscription needs a WebSocket client that speaks `graphql-transport-ws`. Here you can run queries and mutations.",
    );
  }
  let variables;
  try {
    variables = JSON.parse(typed.trim() || "{}");
  } catch (error) {
    return problem(
      `The variables are not JSON: ${/** @type {Error} */ (error).message}. Write them as \`{"id": "…"}\`.`,
    );
  }
  const start = performance.now();
  const headers = { "Content-Type": "application/json" };
  const response = await request("graphql", {
    method: "POST",
    headers,
    body: JSON.stringify({ query, variables }),
  });
  const body = await response.json().catch(() => null);
  if (!body) return problem(`The server answered ${response.status}, and no JSON. Try again.`);
  const took = Math.round(performance.now() - start);
  const json = JSON.stringify(body, null, 2);
  return [
    body.errors
      ?.slice(0, 3)
      .map((/** @type {any} */ { message, locations }) =>
        problem(`${locations ? `Line ${locations[0].line}: ` : ""}${message}`),
      ),
    h(
      "pre",
      { class: "json", tabindex: 0, role: "group", "aria-label": "The answer as JSON" },
      coloured(json.slice(0, MOST_SHOWN)),
    ),
    h(
      "div",
      { class: "row" },
      button("Copy", () => copy(json), { small: true }),
      button("Save", () => save("answer.json", json), { small: true }),
      h(
        "small",
        { role: "status" },
        `Answered in ${took} ms.`,
        json.length > MOST_SHOWN && " Only the start is shown; save it to read all.",
      ),
    ),
  ];
}

/** @param {import("../core/router.js").Visit} visit */
export default async function explorer({ query }) {
  const [schema, { records }] = await Promise.all([
    loadSchema(),
    gql("{ records(first: 1) { items { id } } }"),
  ]);
  const titles = Object.keys(EXAMPLES).filter(
    (title) => may("PLAYER") || !holds(EXAMPLES[title], "mutation"),
  );
  const [kept, keptVariables] = inTab.get("explorer") ?? [EXAMPLES[titles[0]], ""];
  const { box, offers } = queryEditor(schema, kept);
  const variables = codeBox(keptVariables, 2);
  const answer = h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, "Run a query to see its answer."),
  );
  const keep = () => inTab.set("explorer", [box.value, variables.value]);

  const examples = select(
    [
      ["", "Choose one"],
      ...titles.map((title) => /** @type {[string, string]} */ ([title, title])),
    ],
    "",
    (title) => {
      if (!title) return;
      box.value = EXAMPLES[title];
      const id = records.items[0]?.id ?? "a record’s id";
      variables.value = box.value.includes("$id") ? JSON.stringify({ id }) : "";
      fill(offers);
      keep();
    },
  );

  async function run() {
    const warning = "This changes your group’s real ledger. Events and free text are permanent.";
    if (holds(box.value, "mutation") && !(await confirmed("Run a mutation?", warning, "Run it")))
      return;
    fill(answer, await answerTo(box.value, variables.value));
    answer.scrollIntoView({ block: "nearest" });
  }
  const asking = form(
    run,
    field("Examples", examples),
    h("div", { class: "stack tight" }, field("Query", box), offers),
    field("Variables, as JSON", variables),
    h(
      "div",
      { class: "row" },
      button("Run", "submit", { kind: "primary", icon: "play" }),
      h("small", { class: "key-hints" }, "Ctrl+Enter runs, Ctrl+Space completes."),
    ),
  );
  asking.addEventListener("input", keep);
  asking.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) asking.requestSubmit();
  });
  return [
    pageHead("GraphQL explorer", "Ask the API that this page uses, with your own rights."),
    h(
      "div",
      { class: "explorer" },
      card(null, asking),
      card("Answer", answer),
      schemaBrowser(schema, query.get("type")),
    ),
  ];
}
