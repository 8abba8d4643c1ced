/** The types that the scripts add to those of the API. Like those in types.js, they are global. */

/**
 * @typedef {string | number | string[]} Value What a key of a move can be filled with.
 * @typedef {Record<string, Value>} Keys
 * @typedef {keyof AheadOffers} AheadKind
 * @typedef {"answer" | "plan"} Planning
 *
 * @typedef {object} PageNotes What the page notes on a view.
 * @property {Planning} [planning] Its offers are for later.
 * @property {string[]} [ranked] The cards of the plan that is being made.
 * @property {boolean} [watching] No move can be made in it.
 *
 * @typedef {View & PageNotes & {table: Table}} Dealt A started game's view.
 */

/**
 * @typedef {object} Source Where a board's moves go, and where its help comes from.
 * @property {(move: SentMove) => Promise<void>} [deliver] Settles when the outcome is shown.
 * @property {(kind: AheadKind, move: Move | null) => Promise<void>} [handIn] The same for a move ahead.
 * @property {import("../correspondence/planner.js").Planner} [planner]
 * @property {() => Promise<Hints>} [hints] Why each card of the player's can't be laid now.
 * @property {(move: SentMove, seq: number) => Promise<Preview>} [preview] What it would do.
 * @property {() => void} [skip] Has the computer players finish at once.
 * @property {() => boolean} [confirms] Whether the player wants to confirm each move.
 * @property {(card: string) => string} [cardPage] The address of a card's page in the rulebook.
 */

/**
 * Runs requests that are no move. Afterwards the table shows the game as it stands, or their refusal.
 * @typedef {(requests: () => Promise<unknown>) => Promise<void>} Perform
 */
