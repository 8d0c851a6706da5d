// A player who asks for a search, and then moves: node cancel_client.js PYTHON < CALLS
// CALLS is a JSON list of [method, params, milliseconds to wait]. For each, it prints the two
// answers and how long each came after the cancel.

const { spawn } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");

const stdio = ["pipe", "pipe", "inherit"];
const server = spawn(process.argv[2], ["-m", "scorpion", "serve"], { stdio });
const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const receive = async () => JSON.parse((await lines.next()).value);

async function main() {
  send({ id: 0, method: "new", params: { number: "1" } });
  const { game } = (await receive()).result;
  for (const [method, params, wait] of JSON.parse(readFileSync(0, "utf-8"))) {
    send({ id: "search", method, params });
    await sleep(wait);
    const cancelled = performance.now();
    const timed = async () => ({ ...(await receive()), after: performance.now() - cancelled });
    send({ method: "cancel", params: { id: "search" } });
    send({ id: "move", method: "play", params: { game, move: "5S>7" } });
    console.log(JSON.stringify([await timed(), await timed()]));
  }
}

main().finally(() => server.stdin.end());
