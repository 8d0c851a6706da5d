// A typed client of `scorpion serve` that plays a whole game. Its types come from the schema:
//
//   npm install --prefix build json-schema-to-typescript@16 typescript@7 @types/node@20
//   cp examples/client.ts src/scorpion/schema.json build
//   cd build && npx json2ts --additionalProperties=false schema.json schema.d.ts
//   cd build && npx tsc --strict --module nodenext --types node client.ts
//   node build/client.js

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Params, Results } from "./schema.js";

const server = spawn("scorpion", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
let id = 0;

function send(message: object) {
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}

/** The server answers in order, so the next line is this call's. An error's cause has its code. */
async function call<M extends keyof Params>(method: M, params: Params[M]): Promise<Results[M]> {
  send({ id: ++id, method, params });
  const line = await lines.next();
  if (line.done) throw new Error("scorpion serve has ended");
  const { result, error } = JSON.parse(line.value);
  if (error) throw new Error(error.message, { cause: error });
  return result;
}

async function playByTheHints(language: string) {
  const deal = { variant: "little-scorpion", seed: "client", difficulty: "easy" } as const;
  let state = await call("new", { ...deal, language });
  console.log((await call("describe", { game: state.game, language })).table);

  // A player who will not wait for the odds gets them as they stand.
  const odds = call("odds", { game: state.game, samples: 100_000, time_limit: 60, language });
  send({ method: "cancel", params: { id } });
  console.log(`${(await odds).moves.length} moves to choose from`);

  const start = state.game;
  while (true) {
    const hint = await call("hint", { game: state.game, language });
    if (!hint) break;
    state = await call("play", { game: state.game, move: hint.move, language });
    console.log(`${state.played}. ${state.narration}`);
  }
  console.log(await call("verify", { game: state.game, start }));
  console.log(`${state.verdict}: ${state.game}`);
}

playByTheHints(process.argv[2] ?? "en").finally(() => server.stdin.end());
