/** The bar above the hand: is it me, what can I do, how long have I got. */

import { h, part, showIfChanged } from "../dom.js";
import { announceState } from "./announcer.js";
import { timeAllowed, countdown } from "./countdown.js";
import { answersIn, harms } from "./offers.js";
import { button } from "./pieces.js";
import { maySkip, peopleLeft } from "./solo.js";
import { format, gettext, listed, nameOf, when } from "./words.js";

/** @import { Board } from "./board.js" */

/** @type {(view: Dealt, verb: string) => boolean} */
const offered = (view, verb) => view.offers.some(({ move }) => move.type === verb);

/** Whether a card can be laid that way, and to some good. @type {(view: Dealt, verb: string) => boolean} */
const helps = (view, verb) => view.offers.some(({ move }) => move.type === verb && !harms(view, move.cards?.[0]));

/** @param {Dealt} view */
const hasResigned = ({ table, you }) => table.resigned.includes(you ?? "");

/** A headline and a hint for a player who is waited for. @param {Dealt} view */
function ownWords(view) {
  const { phase, question, drawn } = view.table;
  if (phase === "window") {
    const armed = helps(view, "defend") || helps(view, "blitz");
    const hint = armed ? gettext("Play a highlighted card.") : gettext("No card of yours helps.");
    return [gettext("Your answer"), question?.text ?? hint];
  }
  if (answersIn(view.offers).length) return [gettext("Your choice"), ""];
  if (phase !== "turn") return [gettext("Your choice"), question?.text ?? ""];
  let hint = gettext("No card fits.");
  if (view.plan?.running && !view.plan.stopped) hint = gettext("Your plan moves in a moment, unless you do.");
  else if (question) hint = question.text;
  else if (offered(view, "flip")) hint = gettext("Turn over a face-down card.");
  else if (offered(view, "play") && drawn) hint = gettext("Play the card you drew, or keep it.");
  else if (offered(view, "play")) hint = gettext("Play a highlighted card.");
  else if (drawn) hint = gettext("The card you drew doesn't fit.");
  return [gettext("Your turn"), hint];
}

/** @param {Dealt} view */
function otherWords(view) {
  const { phase, asked } = view.table;
  const names = listed(asked.map((seat) => nameOf(view, seat)));
  let headline = format(gettext("Waiting for %(names)s"), { names });
  if (asked.length === 0) headline = gettext("Anyone?");
  else if (asked.length > 2) headline = format(gettext("Waiting for %(count)s players"), { count: asked.length });
  if (!view.you) return [headline, gettext("You are watching.")];
  if (view.held_until) return [gettext("Take your time"), gettext("The computer waits for you.")];
  if (helps(view, "defend")) return [headline, gettext("You can defend!")];
  if (helps(view, "blitz")) return [headline, gettext("You can blitz!")];
  const isOut = view.table.out.includes(view.you);
  if (isOut && view.table.match) return [headline, gettext("You are back in the next deal.")];
  if (isOut) return [headline, gettext("Your cards are gone! The others play on.")];
  if (phase === "window" && view.pace === "live") return [headline, gettext("A moment for answers.")];
  const unaware = "newcomer" in document.body.dataset && matchMedia("(hover: none)").matches;
  return [headline, unaware ? gettext("Hold a card to see what it does.") : ""];
}

/** @type {(pause: Pause, you: string | null) => string[]} */
function pauseWords({ needed, ready, standing }, you) {
  const hint = standing.some(({ seat }) => seat === you) ? gettext("Then it's your move.") : "";
  if (needed.every((seat) => ready.includes(seat))) return [gettext("Get ready!"), hint];
  return [gettext("Paused"), gettext("When the time is up, the game goes on.")];
}

/** @param {Dealt} view */
function words(view) {
  if (view.table.phase === "over") return [gettext("The game is over."), ""];
  if (view.pause?.until) return pauseWords(view.pause, view.you);
  if (view.table.match?.between) return [gettext("The deal is over."), gettext("The next one follows in a moment.")];
  if (view.watching) return [otherWords(view)[0], ""];
  if (view.skipping) return [peopleLeft(view).length ? gettext("Skipping…") : gettext("Skipping to the result…"), ""];
  if (hasResigned(view)) return [gettext("You resigned and are watching."), ""];
  if (view.planning === "plan") return [gettext("Your plan"), gettext("Shift and an arrow key move a card.")];
  if (view.planning) return [gettext("Answer ahead"), gettext("Then nobody has to wait for you.")];
  return view.waiting_for.some(({ seat }) => seat === view.you) ? ownWords(view) : otherWords(view);
}

/** @param {Board} board */
function buttons(board) {
  const { view, source } = board;
  const leave = board.past ? gettext("Skip replay") : view.planning && gettext("Not now");
  if (leave) return [button("leave", "", leave, () => board.backToPresent())];
  if (view.watching || view.skipping || view.paused) return [];
  const skip = peopleLeft(view).length ? gettext("Skip this deal") : gettext("Skip to the result");
  if (source.skip && maySkip(view)) return [button("skip", "primary", skip, source.skip)];
  if (hasResigned(view)) return [h("a", { class: "button", href: document.body.dataset.myGames }, gettext("My games"))];
  const afterDraw = offered(view, "play") ? gettext("Keep it") : gettext("Continue");
  const onTurn = view.table.drawn ? afterDraw : gettext("Pass");
  const verbs = [
    ["gamble", gettext("Gamble"), "G"],
    ["pickup", gettext("Take the pile"), "T"],
    ["look", gettext("Look"), "L"],
    ["draw", view.table.draws_on ? gettext("Draw until one fits") : gettext("Draw"), "D"],
    ["pass", view.table.phase === "window" ? gettext("Let it happen") : onTurn, "P"],
  ];
  if (answersIn(view.offers).length) return [];
  return verbs
    .filter(([verb]) => offered(view, verb))
    .map(([verb, label, key]) => {
      const attributes = { class: "button", type: "button", "data-key": "action", "data-action": verb };
      return h("button", { ...attributes, "aria-keyshortcuts": key, click: () => board.act(verb) }, label);
    });
}

/** @param {Board} board */
export function showPrompt(board) {
  const { view, unanswered } = board;
  const pause = view.pause?.until && { deadline: view.pause.until, seconds_left: undefined };
  const own = view.watching ? undefined : view.waiting_for.find(({ seat }) => seat === view.you);
  const stuck = [gettext("No answer yet"), gettext("Still sending your move. Check your connection.")];
  const [headline, hint] = unanswered ? stuck : words(view);
  const untimed = view.planning || view.watching || hasResigned(view) || view.skipping;
  const awaited = !untimed && (own ?? (!view.held_until && view.waiting_for[0]));
  const { deadline, seconds_left: standsAt } = pause || awaited || {};
  const span = pause ? undefined : timeAllowed(view);
  const guard = untimed || view.held_until ? null : view.guard_until;
  const until = standsAt === undefined ? gettext("Until %(time)s") : gettext("Clock paused");
  const due = deadline && view.pace === "correspondence" && format(until, { time: when(deadline) });
  // Whose turn it is otherwise goes without saying: their move is read out.
  const chance = view.offers.length > 0 ? [hint] : [];
  announceState("prompt", own || pause || view.planning || unanswered ? [headline, hint] : chance, view.at);
  part("prompt").classList.toggle("yours", Boolean(own) && !view.planning);
  part("prompt").classList.toggle("unanswered", unanswered);
  part("prompt").classList.toggle("planning", Boolean(view.planning));
  showIfChanged(part("prompt-words"), [headline, hint, due], () => [
    h("strong", {}, headline),
    hint && h("span", {}, hint),
    due && h("small", {}, due),
  ]);
  showIfChanged(part("clock"), [deadline, standsAt, guard], () =>
    deadline
      ? [countdown("digits", deadline, undefined, standsAt), countdown("fuse", deadline, span, standsAt)]
      : [guard && countdown("fuse", guard, view.table.match?.between ? 0 : view.clock.guard)],
  );
  const actions = buttons(board);
  showIfChanged(part("actions"), actions.map((each) => each.textContent), () => actions);
}
