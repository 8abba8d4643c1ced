/**
 * The API's types, which /api/docs/ explains. `make types` writes this file, so don't edit it.
 * It is no module, so every script knows these types without an import.
 * `Table` and `GameEvent` have the keys of all their kinds. A key that some kind lacks is optional.
 *
 * @typedef {{answer: Offer[], play: Offer[]}} AheadOffers
 * @typedef {{card: string, draw: number | null, lose_hand: boolean, going_out: boolean}} AnswerOrder
 * @typedef {{small_attack: string[] | null, big_attack: string[] | null, hand: string[] | null, last_card: string[] |
 *   null, joker: string[] | null, other: string[] | null}} AtOnce
 * @typedef {{seat: string, deadline: string, paused_until?: string, seconds_left?: number}} AwaitedSeat
 * @typedef {{card: string, name: string}} CardChoice
 * @typedef {{as: string | null, card: string, keys: MoveKeys, seat: string | null, verb: "blitz" | "defend" | "play" |
 *   "catch", void: boolean}} ChainCard
 * @typedef {{id: number, revision: number, name: string | null, text: string | null, removed: boolean, time: string,
 *   watching: boolean}} ChatMessage
 * @typedef {{table: boolean, players: string[], blocked: string[]}} ChatMuted
 * @typedef {{type: "chat", messages: ChatMessage[], revision: number, muted: ChatMuted}} ChatNewsMessage
 * @typedef {{guard: number, answer: number, turn: number}} Clock
 * @typedef {{group: number, cup: number, game: number, path: string, text: string}} CupCall
 * @typedef {{card: string | null, ending: string, hands: Record<string, string[]>, loser: string | null, points:
 *   Record<string, number>, safe: string[], scored: Record<string, number>, seat: string | null}} DealEnd
 * @typedef {{why: string, move: LeftMove | null}} Dropped
 * @typedef {{amount?: number, at_most?: boolean, cancelled?: string[], card?: string, colour?: string | null, deal?:
 *   number, due?: number, effect: string, from?: string, hits: string[], one_way?: boolean, picker?: string | null,
 *   power?: boolean, seat: string | null, seats?: string[], terms?: ((string | number)[])[], text: string, total?:
 *   number, value?: string}} Forecast
 * @typedef {{text: number}} FreeText
 * @typedef {{type: "started" | "shuffled" | "dealt" | "drew" | "timed_out" | "chose" | "passed" | "skipped" | "turned"
 *   | "went_out" | "resigned" | "ended" | "window_closed" | "stood_in" | "returned" | "took_over" | "paused" |
 *   "resumed" | "forfeited" | "pace_changed" | "faced_up" | "begins" | "played" | "picked_up" | "spent" | "burned" |
 *   "gambled" | "flipped" | "turned_up" | "turn" | "laid" | "called" | "caught" | "cancelled" | "asked" | "gave" |
 *   "handed" | "shown" | "purged" | "looked" | "declined" | "took" | "buried" | "mixed" | "left_over" | "threw" |
 *   "got_odd_card" | "imposed" | "relieved" | "opened" | "lifted" | "spoiled" | "unspoiled" | "wished" |
 *   "wish_returned" | "new_day" | "wished_day" | "reopened" | "round_goes_on" | "last_call" | "counted" | "tied" |
 *   "broke_tie" | "deal_ended" | "deal_began" | "lot", dealer?: string, secret_hash?: string, deals_as?: "loser" |
 *   "newcomer" | "turn", previous_game?: number, seq: number, text: string, time?: string, prepared?: string, what?:
 *   "deck" | "hands" | "pile" | "stock", count?: number, counter?: number, seat?: string | null, cards?: string[],
 *   during?: "look" | "question" | "turn" | "window" | "turn" | "window", direction?: "clockwise" | "counter", place?:
 *   number, ending?: string, places?: string[], winner?: string | null, loser?: string | null, points?: Record<string,
 *   number>, computer?: string, pace?: "live" | "correspondence", source?: "hand" | "up" | string, blitz?: boolean,
 *   joins?: boolean, run?: boolean, as?: string | null, card?: string | null, fits?: boolean, special_last?: boolean,
 *   to_hand?: boolean, slot?: number, verb?: "blitz" | "defend" | "play", keys?: MoveKeys, role?: string, from?:
 *   string, kind?: string, seats?: string[], hands?: string[] | Record<string, string[]>, back?: boolean, throws?:
 *   Record<string, "paper" | "rock" | "scissors">, effect?: string, amount?: number, colour?: string | null, lying?:
 *   string, free?: boolean, weekday?: string, by?: "cards" | "ender", deal?: number, drawn?: boolean, safe?: boolean |
 *   string[], scores?: Record<string, number>, scored?: Record<string, number>}} GameEvent
 * @typedef {{kind: "burned" | "chain" | "picked_up", seq: number, url: string, cards: HighlightCard[], seat: string |
 *   null, took: Record<string, number>, skips: Record<string, number>, text: string}} GameHighlight
 * @typedef {{orders: Orders, asked: boolean, usual: Orders, choices: OrderChoices, own: boolean}} GameOrders
 * @typedef {{agreed: string[], needed: string[], until: string | null, clock: Clock}} GoingLive
 * @typedef {{play: Move | null, answer: Move | null, offers: AheadOffers}} HandedIn
 * @typedef {{card: string, seat: string | null, verb: "blitz" | "defend" | "play" | null}} HighlightCard
 * @typedef {{code: string | null, playable: boolean, text: string}} Hint
 * @typedef {{at: string, seq: number, hints: Record<string, Hint>}} Hints
 * @typedef {{name: string, declined: boolean}} Invitee
 * @typedef {{card: string, points: number | null}} LeftCard
 * @typedef {Move} LeftMove
 * @typedef {{cards: string[]}} Look
 * @typedef {{banned: number, barred: boolean, call?: "made" | "owed", cards: number, demands: string[], open: string[]
 *   | null, skips: number}} MadSeat
 * @typedef {{asked: string[], call_last_card?: boolean, chain: ChainCard[], colour: string | null, dealer: string,
 *   direction: "clockwise" | "counter", drawn: string | null, draws_on?: boolean, forecast: Forecast[], free: string |
 *   null, game: "mad", look: Look | null, match?: Match, next: string | null, number: number | null, out: string[],
 *   phase: "look" | "question" | "turn" | "window" | "over", pile: PileCard[], pile_size: number, question: Question |
 *   null, resigned: string[], seats: Record<string, MadSeat>, spoiled: string[], stalled?: boolean, stock: number,
 *   weekday: string, you: string | null}} MadTable
 * @typedef {{between: boolean, deal: number, last: DealEnd | null, scored: Record<string, number>[], scores:
 *   Record<string, number>, target: number}} Match
 * @typedef {{as?: string, call?: "yes", cancel?: string, cards?: string[], colour?: string, demand?: string,
 *   direction?: "clockwise" | "counter", factor?: number, from?: string, instead?: string, lift?: string, plain?:
 *   "yes", reason?: string, slot?: number, swap?: "no" | "yes", target?: string | string[], throw?: "paper" | "rock" |
 *   "scissors", type: string, unspoil?: string, weekday?: string}} Move
 * @typedef {{as?: string, call?: "yes", cancel?: string, colour?: string, demand?: string, direction?: "clockwise" |
 *   "counter", factor?: number, from?: string, instead?: string, lift?: string, plain?: "yes", reason?: string, slot?:
 *   number, swap?: "no" | "yes", target?: string | string[], throw?: "paper" | "rock" | "scissors", unspoil?: string,
 *   weekday?: string}} MoveKeys
 * @typedef {{state: "playing" | "ready" | "resting" | "undecided" | null, table: number | null}} NightPlace
 * @typedef {{kind: "cup" | "night" | "season", id: number, round: number | null, url: string, final?: boolean}}
 *   Occasion
 * @typedef {{fields: Record<string, OfferField>, move: Move}} Offer
 * @typedef {OneOf | PickFrom | FreeText} OfferField
 * @typedef {{one_of: (string | number)[]}} OneOf
 * @typedef {{answers: CardChoice[], numbers: CardChoice[], at_once: Record<string, CardChoice[]>}} OrderChoices
 * @typedef {{forced_moves: boolean, at_once: AtOnce | null, blitz_identical: boolean, catch: boolean,
 *   accept_without_answer: boolean, wait_only_if_concerned: boolean, answers: AnswerOrder[], x_mal_number: string |
 *   null}} Orders
 * @typedef {{orders: Orders, asked: boolean, own: boolean}} OrdersInForce
 * @typedef {{running: Plan | null, stopped: string | null, done: LeftMove[], dropped: Dropped[], report: string[],
 *   suggested: Plan | null, offers: Offer[]}} OwnPlan
 * @typedef {{needed: string[], agreed: string[], lapses: string | null, seconds: number | null, until: string | null,
 *   ready: string[], standing: AwaitedSeat[]}} Pause
 * @typedef {{pick_from: string[], min: number, max: number}} PickFrom
 * @typedef {{as: string | null, card: string, seat: string | null}} PileCard
 * @typedef {{seat: string, place: number | null, cards: LeftCard[], points: number | null, tie_break: TieBreakCard[],
 *   safe: boolean, tied: boolean}} Placing
 * @typedef {{cards: LeftMove[], rival_cards: number | null, own_cards: number | null, gives: boolean, stuck: "gamble" |
 *   "pickup" | null, blind: boolean, together: boolean}} Plan
 * @typedef {{seq: number, events: GameEvent[], table: Table | null, hand: string[]}} Position
 * @typedef {{at: string, text: string, forecast: Forecast[], harms: boolean}} Preview
 * @typedef {{amount?: number, card?: string | null, colour?: string | null, effect?: string, kind: string, round?:
 *   number, seats?: string[], seconds?: number, several?: boolean, source?: string, text: string, thrown?:
 *   Record<string, "paper" | "rock" | "scissors">, to?: string | null}} Question
 * @typedef {{before: number, after: number}} RatingChange
 * @typedef {{id: number, status: "open" | "running" | "finished", joined: boolean, seated: string[], declined:
 *   string[], note?: string}} Rematch
 * @typedef {{ending: string, loser: string | null, places: string[], points: Record<string, number>, winner: string |
 *   null}} Result
 * @typedef {{as?: string, at: string, call?: "yes", cancel?: string, cards?: string[], colour?: string, demand?:
 *   string, direction?: "clockwise" | "counter", factor?: number, from?: string, instead?: string, lift?: string,
 *   plain?: "yes", reason?: string, slot?: number, swap?: "no" | "yes", target?: string | string[], throw?: "paper" |
 *   "rock" | "scissors", type: string, unspoil?: string, weekday?: string}} SentMove
 * @typedef {{id: number, number: number, losses: Record<string, number>}} Series
 * @typedef {{blind?: string[], cards: number, down: number[], open?: string[], up: string[]}} ShitheadSeat
 * @typedef {{asked: string[], chosen: string[], dealer: string, direction: "clockwise" | "counter", faces?: string[],
 *   game: "shithead", next: string | null, no_gambling?: boolean, out: string[], phase: "look" | "question" | "turn" |
 *   "window" | "over", pile: string[], question: Question | null, resigned: string[], seats: Record<string,
 *   ShitheadSeat>, slots?: number, stalled?: boolean, stock: number, to_beat: ToBeat | null, you: string | null}}
 *   ShitheadTable
 * @typedef {{reason: "loser" | "lot" | "newcomer", seat: string | null, dealt: boolean}} Shuffler
 * @typedef {{seat: string, name: string | null, bot: boolean, bot_account: boolean, level: "easy" | "strong" | null,
 *   arrived: boolean, online: boolean | null, stand_in: boolean, can_be_taken: boolean, taken_over: Takeover | null,
 *   vacation_until: string | null, profile: string | null, rating: RatingChange | null}} Sitter
 * @typedef {{placings: Placing[], notes: string[], shuffler: Shuffler, highlight: GameHighlight | null}} Summary
 * @typedef {{asked: string[], call_last_card?: boolean, chain?: ChainCard[], colour?: string | null, dealer: string,
 *   direction: "clockwise" | "counter", drawn?: string | null, draws_on?: boolean, forecast?: Forecast[], free?: string
 *   | null, game: "mad" | "shithead", look?: Look | null, match?: Match, next: string | null, number?: number | null,
 *   out: string[], phase: "look" | "question" | "turn" | "window" | "over", pile: PileCard[] | string[], pile_size?:
 *   number, question: Question | null, resigned: string[], seats: Record<string, {banned?: number, barred?: boolean,
 *   call?: "made" | "owed", cards: number, demands?: string[], open?: string[] | null, skips?: number, blind?:
 *   string[], down?: number[], up?: string[]}>, spoiled?: string[], stalled?: boolean, stock: number, weekday?: string,
 *   you: string | null, chosen?: string[], faces?: string[], no_gambling?: boolean, slots?: number, to_beat?: ToBeat |
 *   null}} Table
 * @typedef {{seq: number, computer: string}} Takeover
 * @typedef {{card: string, points: number}} TieBreakCard
 * @typedef {{card: string, lower: boolean, pickup?: boolean, strict?: boolean}} ToBeat
 * @typedef {{name: string, game: "mad" | "shithead", title: string}} VariantName
 * @typedef {{id: number, url: string, status: "open" | "running" | "finished", variant: VariantName, options:
 *   Record<string, boolean | number | string | null>, differences: string[], pace: "live" | "correspondence", clock:
 *   Clock, paused: boolean, private: boolean, rated: boolean, group: number | null, occasion: Occasion | null, seats:
 *   Sitter[], host: string | null, seq: number, result: Result | null, void: VoidReason | null, you: string | null, at:
 *   string | null, hand: string[], offers: Offer[], harmful: string[], table: Table | null, waiting_for: AwaitedSeat[],
 *   guard_until: string | null, held_until: string | null, skipping: boolean, now: string, invite: string | null,
 *   late_invite: string | null, guests: Invitee[], series: Series | null, rematch: Rematch | null, expires: string |
 *   null, last_move: number | null, orders: OrdersInForce | null, ahead: HandedIn | null, plan: OwnPlan | null,
 *   going_live: GoingLive | null, pause: Pause | null, secret_hash: string | null}} View
 * @typedef {{code: "bot" | "unplayed" | "vacation", text: string}} VoidReason
 */
