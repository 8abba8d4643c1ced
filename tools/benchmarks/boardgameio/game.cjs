// A game like UNO for boardgame.io, with as many cards as MAD, hidden hands, and offers in each view.
const { INVALID_MOVE } = require("boardgame.io/core");

const COLOURS = ["red", "green", "blue", "yellow"];
const FACES = ["1", "2", "3", "4", "5", "6", "skip"];
const DECK_SIZE = 182;
const HAND_SIZE = 8;
const PILE_SHOWN = 12;
const WILD = "wild";

function deck() {
  const kinds = [WILD, WILD, ...COLOURS.flatMap((colour) => FACES.map((face) => `${colour}-${face}`))];
  return Array.from({ length: DECK_SIZE }, (_, place) => kinds[place % kinds.length]);
}

function fits(G, card) {
  const [colour, face] = card.split("-");
  return card === WILD || colour === G.colour || face === G.face;
}

function offers(G, hand) {
  const plays = [...new Set(hand)]
    .filter((card) => fits(G, card))
    .flatMap((card) => (card === WILD ? COLOURS.map((colour) => [card, colour]) : [[card]]));
  return [{ type: "draw", args: [] }, ...plays.map((args) => ({ type: "play", args }))];
}

function play({ G, ctx, playerID, events }, card, wish) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || !fits(G, card) || (card === WILD && !COLOURS.includes(wish))) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.pile.push(card);
  [G.colour, G.face] = card === WILD ? [wish, null] : card.split("-");
  const steps = G.face === "skip" ? 2 : 1;
  events.endTurn({ next: String((Number(playerID) + steps) % ctx.numPlayers) });
}

function draw({ G, playerID, random, events }) {
  if (!G.stock.length) G.stock = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
  if (G.stock.length) G.hands[playerID].push(G.stock.pop());
  events.endTurn();
}

module.exports = {
  name: "shed",
  // Or each stored state would carry copies of earlier ones, which madsite's don't.
  disableUndo: true,
  moves: { play, draw },

  setup({ ctx, random }) {
    const stock = random.Shuffle(deck());
    const hands = Array.from({ length: ctx.numPlayers }, () => stock.splice(0, HAND_SIZE));
    return { stock, hands, pile: [], colour: COLOURS[0], face: null };
  },

  endIf({ G }) {
    const winner = G.hands.findIndex((hand) => !hand.length);
    return winner < 0 ? undefined : { winner };
  },

  playerView({ G, ctx, playerID }) {
    const hand = G.hands[playerID] ?? [];
    return {
      hand,
      offers: playerID === ctx.currentPlayer ? offers(G, hand) : [],
      cards: G.hands.map((cards) => cards.length),
      stock: G.stock.length,
      pile: G.pile.slice(-PILE_SHOWN),
      colour: G.colour,
      face: G.face,
    };
  },
};
