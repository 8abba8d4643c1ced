/** The tutorial page. The server keeps nothing, so each request carries the lesson's moves so far. */

import { dialog, part, show } from "../games/dom.js";
import { pause } from "../games/pauses.js";
import { asProblem, request } from "../games/table/api.js";
import { Board } from "../games/table/board.js";
import { warn } from "../games/table/notes.js";
import { learnDeck } from "../games/table/words.js";
import { showCoach, showProgress } from "./coach.js";

/** @import { Coaching, Lesson } from "./coach.js" */
/** @typedef {{events: GameEvent[], view: Dealt}} Frame */
/** @typedef {{frames: Frame[], hints: Hints["hints"], coach: Coaching}} Answer */

/** How long a table stands before the next: a bare change of turn, a card, and a forecast to read. */
const PACE_MS = { glance: 600, card: 1000, reading: 2000 };

const route = `tutorial/${document.body.dataset.course}/`;
const finale = dialog("finale");
/** @type {Lesson[]} */
let lessons = [];
/** @type {Lesson} */
let lesson;
/** @type {Move[]} */
let moves = [];
/** @type {Answer["hints"]} */
let hints = {};
/** @type {Board | null} */
let board = null;
/** Counts the jumps to another lesson or move. What was under way before a jump is dropped. */
let jumps = 0;
/** Each lesson counts its views from 1, but the board must never take one for another. */
let seq = 0;

/** @type {(made: Move[], preview?: Move) => Promise<any>} */
const ask = (made, preview) => request("POST", `${route}${lesson.name}/`, { moves: made, preview });

/** A lesson has no races, so its moves go without `at`, which JSON then leaves out. @param {Move} move */
const withoutMoment = (move) => ({ ...move, at: undefined });

/** @type {Source} */
const source = {
  deliver,
  hints: async () => ({ at: board?.real.at ?? "", seq, hints }),
  preview: (move) => ask(moves, withoutMoment(move)),
  cardPage: (card) => `${document.body.dataset.rules}cards/${card}/`,
};

/** @param {Frame} frame */
function paceOf({ events, view }) {
  if (view.table.forecast?.length) return PACE_MS.reading;
  return events.length && events.every(({ type }) => type === "turn") ? PACE_MS.glance : PACE_MS.card;
}

/** @param {Answer} answer */
async function playOut(answer) {
  const [jump, { frames, coach }] = [jumps, answer];
  for (const frame of frames) {
    const view = { ...frame.view, seq: ++seq, watching: frame.view.offers.length === 0 };
    hints = view.watching ? {} : answer.hints;
    board ??= new Board(view, source);
    board.show(view);
    board.showEvents(frame.events);
    if (frame === frames.at(-1)) break;
    showCoach(null);
    await pause(paceOf(frame));
    if (jump !== jumps) return;
  }
  showCoach(coach);
  showProgress(lessons, lesson, coach.steps_done);
}

/** @param {Move} sent */
async function deliver(sent) {
  // The table of a lesson that was left stays in sight until the next one arrives.
  if (document.body.dataset.stage !== "step") return;
  const [jump, move] = [jumps, withoutMoment(sent)];
  try {
    const answer = await ask([...moves, move]);
    if (jump !== jumps) return;
    moves.push(move);
    await playOut(answer);
  } catch (error) {
    warn(asProblem(error).message);
  }
}

/** Opens the lesson that the address names, after these moves. @param {Move[]} [made] */
async function open(made = []) {
  const jump = ++jumps;
  try {
    if (lessons.length === 0) {
      const course = await request("GET", route);
      lessons = course.lessons;
      learnDeck(course.cards);
    }
    lesson = lessons.find(({ name }) => `#${name}` === location.hash) ?? lessons[0];
    showCoach(null);
    /** @type {Answer} */
    const answer = await ask(made);
    if (jump !== jumps) return;
    moves = made;
    part("trouble").hidden = true;
    board?.clear();
    showProgress(lessons, lesson, answer.coach.steps_done);
    await playOut(made.length ? { ...answer, frames: answer.frames.slice(-1) } : answer);
  } catch (error) {
    show(part("trouble-words"), asProblem(error).message);
    part("trouble").hidden = false;
    part("board").hidden = true;
  }
}

function goOn() {
  const next = lessons[lessons.indexOf(lesson) + 1];
  if (next) location.replace(`#${next.name}`);
  else finale.showModal();
}

// The sheets open above the dock. Inside it, the coach stays in sight while a card asks its questions.
part("prompt").before(part("coach"));
part("retry").addEventListener("click", () => open(moves.slice(0, -1)));
part("repeat").addEventListener("click", () => open());
part("stay").addEventListener("click", () => finale.close());
part("reload").addEventListener("click", () => location.reload());
for (const id of ["skip", "onward"]) part(id).addEventListener("click", goOn);
addEventListener("hashchange", () => open());
open();
