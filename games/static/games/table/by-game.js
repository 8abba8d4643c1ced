/** The one place where the table's scripts look a game up. A further game needs an entry here. */

import { MAD } from "./mad.js";
import { SHITHEAD } from "./shithead.js";

/** @import { Child } from "../dom.js" */
/** @typedef {(view: Dealt, playable: (card: string, key: string) => HTMLElement, flip: Flip) => Child[]} OwnCards */
/** @typedef {(slot: number) => void} Flip */

/**
 * @typedef {object} GameParts What differs between the games. Each gets its own game's tables, hence the `any`.
 * @property {(view: any) => void} showPile Shows the pile, and what the next card must match.
 * @property {(table: any) => string | undefined} topCard
 * @property {(seat: any) => Child[]} [badges] What weighs on a seat.
 * @property {(seat: string, held: any, gone: boolean, table: any) => Child[]} [seatCards] Another player's table cards.
 * @property {OwnCards} [ownCards] The cards that lie before the player.
 * @property {import("../correspondence/orders-form.js").Fields} orderFields
 * @property {(plan: Plan, table: any) => Child[]} planFields Inputs for a plan's own keys, which edit it in place.
 * @property {(plan: Plan, brief: boolean, table: any) => (string | false)[]} planWords What those keys mean.
 */

const BY_GAME = new Map([["mad", MAD], ["shithead", SHITHEAD]]);

/** @param {{game: string}} tableOrVariant */
export function partsOf({ game }) {
  const parts = BY_GAME.get(game);
  if (!parts) throw new Error(`The table can't show the game "${game}".`);
  return parts;
}
