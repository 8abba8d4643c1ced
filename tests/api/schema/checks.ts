/** What `tsc` must take and refuse in a generated client. This is never run. */
import createClient from "openapi-fetch";
import type { components, operations, paths, webhooks } from "./madsite.js";

type Schemas = components["schemas"];
const api = createClient<paths>();

export async function enums(view: Schemas["View"], problem: Schemas["Problem"], end: Schemas["EndMessage"]) {
  await api.POST("/api/v1/games/", { body: { pace: "correspondence", bot_level: "strong" } });
  await api.POST("/api/v1/games/", { body: { pace: view.pace, clock: null, options: { ends_at: "first" } } });
  // @ts-expect-error: no pace
  await api.POST("/api/v1/games/", { body: { pace: "corespondence" } });
  // @ts-expect-error: no value of this option
  await api.POST("/api/v1/games/", { body: { options: { ends_at: "frist" } } });
  // @ts-expect-error: no part of the list
  await api.GET("/api/v1/me/games/", { params: { query: { only: "wating" } } });
  // @ts-expect-error: no game
  await api.GET("/api/v1/leaderboards/{kind}/", { params: { path: { kind: "uno" } } });
  const path = { game_id: view.id, seat: view.seats[1].seat };
  await api.DELETE("/api/v1/games/{game_id}/seats/{seat}/", { params: { path } });
  const closed: Schemas["CloseCode"] = 4401;
  // @ts-expect-error: no problem's code
  const late = problem.code === "to_late";
  // @ts-expect-error: no reason
  const over = end.reason === "gameover";
  return [closed, late, over, problem.code === "does_not_fit", end.reason === "game_over"];
}

export async function optionalKeys(game_id: number, stored: Schemas["Orders"], plan: Schemas["Plan"]) {
  const params = { path: { game_id } };
  await api.PUT("/api/v1/me/orders/", { body: { forced_moves: true } });
  await api.PUT("/api/v1/me/orders/", { body: { at_once: { joker: null }, answers: [{ card: "whys", draw: 3 }] } });
  await api.PUT("/api/v1/me/orders/", { body: stored });
  // @ts-expect-error: an answer needs its card
  await api.PUT("/api/v1/me/orders/", { body: { answers: [{ draw: 3 }] } });
  await api.PUT("/api/v1/games/{game_id}/plan/", { params, body: { cards: [{ type: "play", cards: ["red-5"] }] } });
  await api.PUT("/api/v1/games/{game_id}/plan/", { params, body: plan });
  await api.PUT("/api/v1/games/{game_id}/ahead/", { params, body: { play: null } });
  await api.PATCH("/api/v1/me/", { body: { shows_online: true } });
  const position = { variant: "mad", seats: "A B", options: { blitzing: false } };
  await api.POST("/api/v1/referee/", { body: { case: position } });
  await api.POST("/api/v1/me/variants/", { body: { file: { name: "kitchen" } } });
  // An answer has every key.
  return [stored.answers.length, plan.cards.map((move) => move.type)];
}

export function received(payload: webhooks["game.turn"]["post"]["requestBody"]["content"]["application/json"]) {
  return payload.data.player.toUpperCase();
}

export type Named = [operations["makeMove"], operations["listOpenGames"]];
