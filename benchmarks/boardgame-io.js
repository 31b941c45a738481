// A boardgame.io server for benchmarks/move_cost.py. Its one move changes a little of a given state.
// Arguments: the folder that has boardgame.io, a port, and a file that holds the state.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [folder, port, file] = process.argv.slice(2);
const { Server } = createRequire(`${folder}/`)("boardgame.io/server");
const state = readFileSync(file, "utf8");

const game = {
  name: "peer",
  setup: () => JSON.parse(state),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G }) => {
      G.view.ply += 1;
    },
  },
};

// Its own `run` would listen on every address.
const { app, db } = Server({ games: [game], origins: [] });
await db.connect();
app.listen(Number(port), "127.0.0.1", () => console.log("ready"));
