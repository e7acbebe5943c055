// boardgame.io on Postgres, with a game that has a board as large as Tigris's and no rules.
import bgioPostgres from "bgio-postgres";
import server from "boardgame.io/dist/cjs/server.js";

const game = {
  name: "board",
  setup: () => ({ cells: Array(176).fill(null) }),
  moves: {
    place: ({ G, playerID }, cell) => {
      G.cells[cell] = playerID;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

const db = new bgioPostgres.PostgresStore(process.env.DATABASE_URL, {
  logging: false,
  pool: { max: 16 },
});
const { appServer } = await server
  .Server({ games: [game], db, origins: [server.Origins.LOCALHOST] })
  .run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
