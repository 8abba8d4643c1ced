/** The top of the end screen: who has won, and who has to shuffle. */

import { cardFace } from "../cards/faces.js";
import { h, svg } from "../dom.js";
import { partsOf } from "./by-game.js";
import { whyOver } from "./match-scores.js";
import { avatar, cardPicture } from "./pieces.js";
import { format, gettext, nameOf, playerAt } from "./words.js";

/** @import { Child } from "../dom.js" */

const CONFETTI = 18;

/** A sentence in one line, in which only the name is cut short. @type {(text: string, name: string) => Child[]} */
function aroundName(text, name) {
  const [before, after] = text.split("%(name)s");
  return [before, h("bdi", { class: "name" }, name), after];
}

/** @type {(view: Dealt, winner: string) => string} */
function whoWins(view, winner) {
  const stoodIn = playerAt(view, winner)?.stand_in;
  if (winner === view.you) return stoodIn ? gettext("The computer wins for you.") : gettext("You win!");
  const text = stoodIn ? gettext("The computer wins for %(name)s.") : gettext("%(name)s wins.");
  return format(text, { name: nameOf(view, winner) });
}

/** @type {(view: Dealt, ending: string) => string} */
function cause({ occasion }, ending) {
  if (ending === "stopped" && occasion?.kind === "cup") {
    return gettext("An organiser or admin has ended the game. The cup's page has its result.");
  }
  /** @type {Record<string, string>} */
  const causes = {
    stalemate: gettext("Nobody could finish, so the game was counted as it stood."),
    max_turns: gettext("The game reached its limit of turns, and was counted as it stood."),
    resigned: gettext("Too few players were left to go on."),
    stopped: gettext("An admin ended this game."),
    abandoned: gettext("Nobody was playing any more, so the game was ended."),
  };
  return causes[ending];
}

/** The headline, and what it leaves out. @type {(view: Dealt, result: Result) => string[]} */
function headlines(view, { winner, loser, places }) {
  const { you } = view;
  if (!winner) return [gettext("Nobody wins.")];
  if (view.void && view.rated) return [gettext("No result.")];
  if (!you || you === winner) return [whoWins(view, winner)];
  if (you === loser) return [gettext("You lose this one."), whoWins(view, winner)];
  const text = playerAt(view, you)?.stand_in
    ? gettext("The computer takes place %(place)s of %(all)s for you.")
    : gettext("You take place %(place)s of %(all)s.");
  return [whoWins(view, winner), format(text, { place: places.indexOf(you) + 1, all: places.length })];
}

const crown = () =>
  svg("svg", { class: "crown", viewBox: "0 0 32 24", "aria-hidden": "true" },
    svg("path", { d: "M5 21L2 6l8 6 6-9 6 9 8-6-3 15Z" }));

/** The winner's portrait under a crown, which is the computer's if that has stood in. @param {Sitter} winner */
export const champion = (winner) =>
  h("span", { class: "champion" }, crown(), avatar({ ...winner, bot: winner.bot || winner.stand_in }));

function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = h("i");
    // Steps that share no factor with their range scatter the scraps, and the same way each time.
    scrap.style.setProperty("--x", `${(index * 100) / CONFETTI + 1}%`);
    scrap.style.setProperty("--y", `${(index * 37) % 52}%`);
    scrap.style.setProperty("--turn", `${(index * 67) % 180}deg`);
    return scrap;
  });
  return h("span", { class: "scraps" }, ...scraps);
}

/** @type {(view: Dealt, result: Result) => Child[]} */
export function verdict(view, result) {
  const [title, ...more] = headlines(view, result);
  const winner = view.void && view.rated ? undefined : playerAt(view, result.winner);
  const { match } = view.table;
  const why = (match && whyOver(view, match)) || cause(view, result.ending);
  const lines = [...more, why, view.void?.text].filter(Boolean);
  const isOwnWin = winner?.seat === view.you && !winner.stand_in;
  // The result hides the pile before anybody has seen its last card.
  const last = !["resigned", "abandoned", "stopped"].includes(result.ending) && partsOf(view.table).topCard(view.table);
  const own = playerAt(view, view.you);
  const heading = h("h2", { id: "result-title" }, title);
  heading.style.setProperty("--letters", String(title.length));
  return [
    isOwnWin && confetti(),
    own?.seat === result.loser && winner ? avatar(own) : winner && champion(winner),
    h("div", {}, heading, lines.length > 0 && h("p", {}, lines.join(" "))),
    last && cardPicture(last),
  ];
}

/** @type {(shuffler: Shuffler) => string} */
function otherDealer({ reason, dealt }) {
  if (reason === "newcomer") {
    return dealt ? gettext("A newcomer dealt the rematch.") : gettext("A newcomer deals the rematch.");
  }
  return dealt ? gettext("The lot picked the rematch's dealer.") : gettext("The lot picks the next dealer.");
}

/**
 * Who has to shuffle. Until the summary has come, that is the loser.
 * @type {(view: Dealt, result: Result, shuffler?: Shuffler) => Child[]}
 */
export function shuffleBanner(view, result, shuffler) {
  const loser = result.winner && !(view.void && view.rated) ? playerAt(view, result.loser) : undefined;
  shuffler ??= { reason: loser && !view.void ? "loser" : "lot", seat: result.loser, dealt: false };
  const { reason, dealt } = shuffler;
  const [name, isYou] = [loser?.name ?? "", loser?.seat === view.you];
  /** @type {Child[]} */
  let words;
  let detail = otherDealer(shuffler);
  if (!loser) {
    words = [gettext("Nobody lost")];
  } else if (reason !== "loser") {
    words = isYou ? [gettext("You get off shuffling")] : aroundName(gettext("%(name)s gets off shuffling"), name);
  } else if (dealt) {
    words = isYou ? [gettext("You had to shuffle")] : aroundName(gettext("%(name)s had to shuffle"), name);
    detail = gettext("The loser dealt the rematch.");
  } else {
    words = isYou ? [gettext("You have to shuffle!")] : aroundName(gettext("%(name)s has to shuffle!"), name);
    const isNight = view.occasion?.kind === "night";
    detail = isNight ? gettext("The loser deals the next game.") : gettext("The loser deals the rematch.");
  }
  if (reason === "loser" && loser && view.series && view.series.number > 1) {
    const { losses, number } = view.series;
    detail = format(gettext("Lost %(losses)s of %(number)s in the series."), { losses: losses[loser.seat], number });
  }
  const backs = [0, 1, 2].map(() => h("span", { class: "card" }, cardFace("back")));
  return [
    h("span", { class: reason === "loser" ? "deck due" : "deck" }, ...backs),
    h("p", {}, h("strong", {}, ...words), " ", h("small", {}, detail)),
  ];
}
