// A client of campaign-ledger. It writes as the web page does, with `expect` and `key`.
import assert from "node:assert";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { now, post } from "./http.js";

const ACT = `mutation($record: ID!, $line: String!, $expect: Int, $key: String) {
  act(record: $record, line: $line, expect: $expect, key: $key) {
    ... on Refusal { message } ... on Receipt { version hash record { id } } } }`;
const LISTED = `query($ids: [ID!]) { records(filter: { ids: $ids }) { items { entryCount } } }`;
const FOLLOW = `subscription($record: ID!) { recordEvents(record: $record, after: 0) {
  version entry { number line } record { state { json } } } }`;

async function connect(address, token) {
  const socket = new WebSocket(`${address.replace("http", "ws")}/graphql`, "graphql-transport-ws");
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init", payload: { token } }));
  await once(socket, "message");
  return socket;
}

/** Starts an operation, and gives its first answer. */
function operate(socket, payload) {
  const id = randomUUID();
  socket.send(JSON.stringify({ type: "subscribe", id, payload }));
  return new Promise((resolve) =>
    socket.on("message", function hear(data) {
      const message = JSON.parse(data);
      if (message.id !== id) return;
      socket.off("message", hear);
      resolve(message.type === "next" ? message.payload : { errors: message.payload });
    }),
  );
}

/** Over the socket if there is one, or else over HTTP. */
export async function ask({ address, token, socket, request }) {
  const began = now();
  const answer = await (socket
    ? operate(socket, request)
    : post(`${address}/graphql`, request, { Authorization: `Bearer ${token}` }));
  const seconds = now() - began;
  assert(!answer.errors, JSON.stringify(answer.errors));
  return { seconds, data: answer.data };
}

/** Sends the game's line of this index, and gives the seconds until its receipt. */
export async function act({ record, line, index, ...server }) {
  const variables = { record, line, expect: index + 1, key: randomUUID() };
  const { seconds, data } = await ask({ ...server, request: { query: ACT, variables } });
  assert.equal(data.act.version, index + 2, data.act.message);
  return seconds;
}

async function playGame({ record, lines, ...server }) {
  for (const [index, line] of lines.entries()) await act({ ...server, record, line, index });
  // The projections are part of the cost, so the game is over when they have the last move.
  const request = { query: LISTED, variables: { ids: [record] } };
  const { data } = await ask({ ...server, request });
  assert.equal(data.records.items[0].entryCount, lines.length);
}

/** Plays games at once. */
export async function play({ address, games, sockets }) {
  for (const game of sockets ? games : []) game.socket = await connect(address, game.token);
  const began = now();
  await Promise.all(games.map((game) => playGame({ address, ...game })));
  const seconds = now() - began;
  games.forEach(({ socket }) => socket?.close());
  return seconds;
}

async function subscribe(address, token, record) {
  const socket = await connect(address, token);
  await ask({ socket, request: { query: FOLLOW, variables: { record } } });
  return socket;
}

/** For each move, the seconds from sending it until each subscriber has it. */
export async function broadcast({ address, token, record, lines, subscribers }) {
  const sockets = [];
  for (const own of subscribers) sockets.push(await subscribe(address, own, record));
  const delays = [];
  for (const [index, line] of lines.entries()) {
    const hearing = sockets.map(
      (socket) => new Promise((heard) => socket.once("message", (data) => heard([now(), data]))),
    );
    const began = now();
    await act({ address, token, record, line, index });
    const heard = await Promise.all(hearing);
    // Parsed off the clock: real subscribers would not queue for one processor to do it.
    for (const [, data] of heard) {
      assert.equal(JSON.parse(data).payload.data.recordEvents.version, index + 2);
    }
    delays.push(heard.map(([moment]) => moment - began));
  }
  await Promise.all(sockets.map((socket) => (socket.close(), once(socket, "close"))));
  return delays;
}
