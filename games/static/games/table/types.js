/** The shapes of the public API, as /api/docs/ describes them. */

/**
 * @typedef {string | number | string[]} Value
 * @typedef {Record<string, Value>} Keys
 * @typedef {Keys & {type: string, cards?: string[]}} Move
 * @typedef {{pick_from: string[], min: number, max: number}} PickFrom
 * @typedef {{one_of: (string | number)[]} | PickFrom | {text: number}} Field
 * @typedef {{move: Move, fields: Record<string, Field>}} Offer
 */

/**
 * @typedef {object} CommonTable
 * @property {string} game
 * @property {"turn" | "window" | "question" | "look" | "over"} phase
 * @property {string[]} asked
 * @property {string} direction
 * @property {number} stock
 * @property {string[]} out
 * @property {string[]} resigned
 * @property {{kind: string, text: string, card?: string | null} | null} question
 *
 * @typedef {{card: string, as: string | null, seat: string | null}} PileCard
 * @typedef {CommonTable & {pile: PileCard[], pile_size: number, colour: string | null, number: number | null,
 *   seats: Record<string, {cards: number, open: string[] | null, skips: number, barred: boolean, banned: number,
 *     demands: string[]}>,
 *   chain: (PileCard & {verb: string, void: boolean, keys: {reason?: string}})[], weekday: string, spoiled: string[],
 *   forecast: {hits: string[], text: string}[], drawn: string | null, look: {cards: string[]} | null}} MadTable
 * @typedef {CommonTable & {pile: string[], to_beat: {card: string, lower: boolean, strict?: boolean} | null,
 *   seats: Record<string, {cards: number, up: string[], down: number[], open?: string[], blind?: string[]}>,
 *   chosen: string[]}} ShitheadTable
 */

/**
 * A table as the scripts for all games read it. Where a game lacks one of the optional keys, there is nothing to show.
 * @typedef {CommonTable & {seats: Record<string, {cards: number, open?: string[] | null, up?: string[]}>}
 *   & Partial<Pick<MadTable, "chain" | "forecast" | "drawn" | "look" | "spoiled" | "weekday">>
 *   & Partial<Pick<ShitheadTable, "chosen">>} Table
 */

/**
 * @typedef {{seat: string, name: string | null, bot: boolean, arrived: boolean, stand_in: boolean,
 *   level?: string | null, profile?: string | null, rating?: {before: number, after: number} | null,
 *   vacation_until: string | null, online?: boolean | null, bot_account?: boolean}} Sitter
 * @typedef {{ending: string, places: string[], winner: string | null, loser: string | null,
 *   points: Record<string, number>}} Result
 *
 * @typedef {object} View
 * @property {number} id
 * @property {string} url
 * @property {"open" | "running" | "finished"} status
 * @property {{name: string, game: string, title: string}} variant
 * @property {string} pace
 * @property {boolean} private
 * @property {boolean} [rated]
 * @property {{name: string, declined: boolean}[]} [guests]
 * @property {{id: number, number: number, losses: Record<string, number>} | null} [series]
 * @property {{id: number, status: string, joined: boolean, seated: string[], declined: string[]} | null} [rematch]
 * @property {{guard: number, answer: number, turn: number}} clock
 * @property {Sitter[]} seats
 * @property {string | null} you
 * @property {string} host
 * @property {string | null} invite
 * @property {number} seq
 * @property {string | null} at
 * @property {string[]} hand
 * @property {Offer[]} offers
 * @property {Table | null} table
 * @property {{seat: string, deadline: string | null, paused_until?: string}[]} waiting_for
 * @property {string | null} guard_until
 * @property {string} now
 * @property {Result | null} result
 * @property {string | null} expires
 * @property {number | null} last_move
 * @property {{orders: Orders, own: boolean, asked: boolean} | null} orders
 * @property {(Record<AheadKind, Move | null> & {offers: Record<AheadKind, Offer[]>}) | null} ahead
 * @property {{agreed: string[], needed: string[], until: string | null} | null} going_live
 * @property {AheadKind} [planning] The page's own mark on a view whose offers are for a move ahead.
 * @property {boolean} [watching] The page's own mark on a view in which no move can be made.
 *
 * @typedef {View & {table: Table}} Dealt The view of a game that has started.
 */

/**
 * @typedef {{seq: number, type: string, text: string, seat?: string, from?: string, verb?: string,
 *   card?: string, as?: string | null, cards?: string[], count?: number, prepared?: string}} GameEvent
 */

/**
 * @typedef {"play" | "answer"} AheadKind
 * @typedef {{card: string, draw: number | null, lose_hand: boolean, going_out: boolean}} AnswerOrder
 * @typedef {{blitz_identical: boolean, accept_without_answer: boolean, wait_only_if_concerned: boolean,
 *   answers: AnswerOrder[], x_mal_number: string | null}} Orders
 */

/**
 * @typedef {{playable: boolean, code: string | null, text: string}} Hint
 * @typedef {{at: string | null, seq: number, hints: Record<string, Hint>}} Hints
 * @typedef {{at: string | null, text: string}} Preview
 *
 * @typedef {object} Source Where a board's moves go, and where its help comes from.
 * @property {(move: Move) => Promise<void>} [deliver] Gets a move with its `at`. Settles when the outcome is shown.
 * @property {(kind: AheadKind, move: Move | null) => Promise<void>} [handIn] The same for a move ahead.
 * @property {() => Promise<Hints>} [hints] Why each card of the player's can't be laid now.
 * @property {(move: Move, seq: number) => Promise<Preview>} [preview] What a move with its `at` would do at `seq`.
 * @property {() => boolean} [confirms] Whether the player wants to confirm each move.
 * @property {(card: string) => string} [cardPage] The address of a card's page in the rulebook.
 */

/**
 * Runs requests that are no move. Afterwards the table shows the game as it stands, or their refusal.
 * @typedef {(requests: () => Promise<unknown>) => Promise<void>} Perform
 */

export {};
