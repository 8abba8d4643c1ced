/**
 * Plays one game against the computer, through a client that is generated from the site's OpenAPI document.
 *
 *   npm install openapi-fetch openapi-typescript typescript@5 @types/node && npm pkg set type=module
 *   npx openapi-typescript http://127.0.0.1:8000/api/v1/schema/ -o madsite.d.ts
 *   npx tsc --strict --module nodenext play.ts
 *   MADSITE_TOKEN=... node play.js http://127.0.0.1:8000
 */
import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./madsite.js";

type Schemas = components["schemas"];

const api = createClient<paths>({
  baseUrl: process.argv[2],
  headers: { Authorization: `Bearer ${process.env.MADSITE_TOKEN}` },
});

function answer<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.text}`);
  return data;
}

/** Every way of filling an offer is legal, so this takes the first. */
function filled({ move, fields }: Schemas["Offer"]): Schemas["Move"] {
  const values = Object.entries(fields ?? {}).map(([key, field]) => {
    if ("one_of" in field) return [key, field.one_of[0]];
    return [key, "pick_from" in field ? field.pick_from.slice(0, field.min) : "Because."];
  });
  return { ...move, ...Object.fromEntries(values) };
}

let view = answer(
  await api.POST("/api/v1/games/", {
    body: { variant: "mad", pace: "live", seats: 2, bots: 1, clock: { guard: 0 }, options: { max_turns: 40 } },
  }),
);
const params = { path: { game_id: view.id } };

while (view.status === "running") {
  await sleep(20);
  if (view.at === null || view.offers.length === 0) {
    view = answer(await api.GET("/api/v1/games/{game_id}/", { params }));
    continue;
  }
  const body = { ...filled(view.offers[0]), at: view.at };
  const sent = await api.POST("/api/v1/games/{game_id}/moves/", { params, body });
  // The game can move on while a move is on its way.
  const overtaken = sent.error?.code === "too_late" || sent.response.status === 422;
  view = answer(overtaken ? await api.GET("/api/v1/games/{game_id}/", { params }) : sent);
}
console.log(`Game ${view.id} is over. ${view.result?.winner === view.you ? "You win" : "You lose"}.`);
