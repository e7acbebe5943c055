// A client of boardgame.io that speaks its protocol directly, and so runs no game code itself.
import assert from "node:assert";
import { once } from "node:events";
import { io } from "socket.io-client";
import { now, post } from "./http.js";

async function connect(address) {
  const socket = io(`${address}/board`, { transports: ["websocket"], forceNew: true });
  await once(socket, "connect");
  return socket;
}

async function sync(socket, ...who) {
  socket.emit("sync", ...who);
  return (await once(socket, "sync"))[1];
}

async function openMatch(address) {
  const { matchID: id } = await post(`${address}/games/board/create`, { numPlayers: 2 });
  const credentials = [];
  for (const playerID of ["0", "1"]) {
    const seat = { playerID, playerName: `Player ${playerID}` };
    credentials.push((await post(`${address}/games/board/${id}/join`, seat)).playerCredentials);
  }
  const socket = await connect(address);
  await Promise.all([sync(socket, id, "0", credentials[0], 2), once(socket, "matchData")]);
  return { id, credentials, socket };
}

async function playMatch({ id, credentials, socket }, length) {
  for (let move = 0; move < length; move++) {
    const playerID = String(move % 2);
    const payload = { type: "place", args: [move % 176], playerID };
    payload.credentials = credentials[playerID];
    socket.emit("update", { type: "MAKE_MOVE", payload }, move, id, playerID);
    assert.equal((await once(socket, "update"))[1]._stateID, move + 1);
  }
  // It answers before it stores, so the match is over when the database has the last move.
  while ((await sync(socket, id)).state._stateID < length);
}

/** Plays matches of these lengths at once. */
export async function playPeer({ address, lengths }) {
  const matches = await Promise.all(lengths.map(() => openMatch(address)));
  const began = now();
  await Promise.all(matches.map((match, at) => playMatch(match, lengths[at])));
  const seconds = now() - began;
  matches.forEach(({ socket }) => socket.close());
  return { seconds, matches: matches.map(({ id }) => id) };
}

const spectators = new Map();

/** The seconds in which a spectator who is already connected gets a match's log. */
export async function fetchPeerLog({ address, match, length }) {
  if (!spectators.has(address)) spectators.set(address, await connect(address));
  const began = now();
  const { log } = await sync(spectators.get(address), match);
  const seconds = now() - began;
  assert.equal(log.filter(({ action }) => action.type === "MAKE_MOVE").length, length);
  return seconds;
}

export function leavePeer({ address }) {
  spectators.get(address)?.close();
  spectators.delete(address);
}
