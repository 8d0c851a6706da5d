// A client of backend.py. Its types are generated from the package's schema.json:
//
//   npx -p json-schema-to-typescript@16 json2ts src/scorpion/schema.json build/schema.d.ts
//   cp examples/client.ts build
//   npx -p typescript@7 tsc --strict --module nodenext build/client.ts
//   node -e "require('./build/client.js').demo('http://127.0.0.1:8000')"

import type { Cell, Event, Hint, Move, Place, Refusal, View } from "./schema.js";

type Change = { events: Event[]; view: View };

async function ask<Answer>(method: string, url: string, body?: object): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok && response.status !== 409) throw new Error(await response.text());
  return response.json();
}

export async function newGame(server: string, variant = "scorpion") {
  const { id, view } = await ask<{ id: string; view: View }>("POST", `${server}/games`, { variant });
  const url = `${server}/games/${id}`;
  return {
    start: view,
    play: (move: Move) => ask<Change | { refusal: Refusal }>("POST", `${url}/moves`, { move }),
    undo: () => ask<Change>("POST", `${url}/undo`),
    hint: () => ask<{ hint: Hint | null }>("GET", `${url}/hint`),
  };
}

function name(place: Place | Cell): string {
  if ("cell" in place) return `cell ${place.cell + 1}`;
  return place.column === null ? "the reserve" : `column ${place.column + 1}`;
}

function describe(event: Event): string {
  switch (event.kind) {
    case "cards-moved":
      return `${event.cards.join(" ")} went from ${name(event.source)} to ${name(event.target)}`;
    case "card-turned":
      return `${event.card} turned up in ${name(event.place)}`;
    default:
      return event.kind;
  }
}

/** Follow one hint, take it back, and try a move that the rules refuse. */
export async function demo(server: string) {
  const game = await newGame(server, "wasp");
  const { hint } = await game.hint();
  if (hint) {
    console.log(`Hint: ${hint.message}`);
    const played = await game.play(hint.move);
    if ("events" in played) console.log(`Played: ${played.events.map(describe).join("; ")}`);
    console.log(`Undone: ${(await game.undo()).events.map(describe).join("; ")}`);
  }
  const tried = await game.play(`${game.start.columns[0].face_up[0]}>1`);
  if ("refusal" in tried) console.log(`Refused: ${tried.refusal.message}`);
}
