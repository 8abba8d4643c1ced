/** The replay page: buttons, slider, keys and autoplay. The address always names the move and the viewpoint. */

import { dialog, part, show } from "../games/dom.js";
import { asProblem, request } from "../games/table/api.js";
import { eventsToLog } from "../games/table/log.js";
import { learnDeck } from "../games/table/words.js";
import { Playback } from "./playback.js";

const STEP_MS = 450;
const READING_MS = 550;
const MOST_LINES_READ = 4;
/** Browsers limit how often a page may change its address. */
const ADDRESS_MS = 350;

const slider = /** @type {HTMLInputElement} */ (part("slider"));
const viewpoint = /** @type {HTMLSelectElement} */ (part("viewpoint"));
const sharing = dialog("sharing");
const problem = part("replay-problem");
const lastMove = Number(slider.max);

/** @type {Playback} */
let playback;
let nextStep = 0;
let nextAddress = 0;

const isPlaying = () => part("autoplay").getAttribute("aria-pressed") === "true";
const address = () => new URL(`?move=${slider.value}&seat=${viewpoint.value}`, location.href).href;

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(nextStep);
  part("autoplay").setAttribute("aria-pressed", String(playing));
}

/** @param {unknown} error */
function fail(error) {
  show(problem, asProblem(error).message);
  setPlaying(false);
}

/** @param {number} wanted */
async function goTo(wanted) {
  const seq = Math.min(Math.max(wanted, 1), lastMove);
  slider.value = String(seq);
  show(part("counter"), `${seq} / ${lastMove}`);
  // A disabled button would drop the keyboard's focus.
  for (const id of ["first", "previous"]) part(id).setAttribute("aria-disabled", String(seq === 1));
  for (const id of ["next", "last"]) part(id).setAttribute("aria-disabled", String(seq === lastMove));
  clearTimeout(nextAddress);
  nextAddress = setTimeout(() => history.replaceState(null, "", address()), ADDRESS_MS);

  const position = await playback.show(seq).catch(fail);
  if (!position) return;
  const told = eventsToLog(position.events).map(({ text }) => text);
  show(problem, !position.table && [problem.dataset.noTable, ...told].join(" "));
  setPlaying(isPlaying() && seq < lastMove);
  const pause = STEP_MS + READING_MS * Math.min(told.length, MOST_LINES_READ);
  if (isPlaying()) nextStep = setTimeout(() => goTo(seq + 1), pause);
}

/** @param {number} seq */
function jumpTo(seq) {
  setPlaying(false);
  goTo(seq);
}

function toggleAutoplay() {
  setPlaying(!isPlaying());
  if (isPlaying()) goTo((slider.valueAsNumber % lastMove) + 1);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || sharing.open || target === viewpoint) return;
  if (key === " " && target instanceof HTMLButtonElement) return;
  const button = part("controls").querySelector(`[aria-keyshortcuts="${key === " " ? "Space" : CSS.escape(key)}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

function share() {
  const link = /** @type {HTMLInputElement} */ (part("link"));
  setPlaying(false);
  link.value = address();
  sharing.showModal();
  link.select();
}

function listen() {
  part("first").addEventListener("click", () => jumpTo(1));
  part("previous").addEventListener("click", () => jumpTo(slider.valueAsNumber - 1));
  part("next").addEventListener("click", () => jumpTo(slider.valueAsNumber + 1));
  part("last").addEventListener("click", () => jumpTo(lastMove));
  part("autoplay").addEventListener("click", toggleAutoplay);
  part("share").addEventListener("click", share);
  slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));
  viewpoint.addEventListener("change", () => {
    playback.watchFrom(viewpoint.value);
    goTo(slider.valueAsNumber);
  });
  addEventListener("keydown", pressKey);
}

async function start() {
  const path = `games/${document.body.dataset.game}/`;
  const [game, { cards }] = await Promise.all([request("GET", path), request("GET", `${path}cards/`)]);
  const asked = new URLSearchParams(location.search);
  learnDeck(cards);
  // A link from another player can name a seat that isn't ours to see yet.
  viewpoint.selectedIndex = Math.max(0, [...viewpoint.options].findIndex(({ value }) => value === asked.get("seat")));
  playback = new Playback(game);
  playback.watchFrom(viewpoint.value);
  listen();
  await goTo(Number.parseInt(asked.get("move") ?? "", 10) || 1);
}

start().catch(fail);
