/** The table page: fetches the game, keeps it current, and shows the waiting room or the board. */

import { part, show } from "../dom.js";
import { Problem, request, sendMove } from "./api.js";
import { Board } from "./board.js";
import { connect } from "./connection.js";
import { setClock } from "./countdown.js";
import { fly } from "./flights.js";
import { listenToKeys } from "./keys.js";
import { addToLog, foldLog } from "./log.js";
import { explainCards, reveal, warn } from "./notes.js";
import { showResult } from "./result.js";
import { showWaitingRoom } from "./waiting-room.js";
import { gettext, learnDeck } from "./words.js";

/** @typedef {import("./types.js").Dealt} Dealt */
/** @typedef {import("./types.js").View} View */

/** How long a move's answer waits for the socket, which brings the same view together with its events. */
const SOCKET_LEAD_MS = 150;
const RETRY_MS = 2000;

const id = Number(document.body.dataset.game);
const route = `games/${id}/`;
const title = document.title;
/** @type {View | null} */
let current = null;
/** @type {Board | null} */
let board = null;
let leaving = false;

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Views come by two roads, so an older one can arrive last. @param {View} view */
function present(view) {
  if (current && (view.seq - current.seq || Date.parse(view.now) - Date.parse(current.now)) < 0) return;
  current = view;
  setClock(view.now);
  const awaited = view.waiting_for.some(({ seat }) => seat === view.you);
  const playing = view.you && view.table && ![...view.table.out, ...view.table.resigned].includes(view.you);
  document.title = awaited ? `● ${gettext("Your move")} · ${title}` : title;
  Object.assign(document.body.dataset, { status: view.status, seq: view.seq });
  part("waiting-room").hidden = view.status !== "open";
  part("board").hidden = view.status === "open";
  part("resign").hidden = !(playing && view.status === "running");
  if (!view.table) return showWaitingRoom(view, ask);
  const dealt = /** @type {Dealt} */ (view);
  board ??= new Board(dealt, deliver);
  board.show(dealt);
  showResult(dealt, () => playAgain(view));
}

/** Shows a refusal to the player. Any other error is a bug, and stays one. @param {unknown} error */
function complain(error) {
  if (!(error instanceof Problem)) throw error;
  if (current?.table) warn(error.message);
  else show(part("room-problem"), error.message);
}

/** @param {import("./types.js").Move} move */
async function deliver(move) {
  try {
    const view = await sendMove(id, move);
    if (current && current.seq < view.seq) await pause(SOCKET_LEAD_MS);
    if (current && current.seq < view.seq) present(view);
  } catch (error) {
    complain(error);
  }
}

/** @type {import("./waiting-room.js").Ask} */
function ask(method, action) {
  leaving = action === "leave/";
  show(part("room-problem"));
  request(method, route + action)
    .then((view) => (view ? present(view) : location.assign(document.body.dataset.myGames ?? "/")))
    .catch((error) => {
      leaving = false;
      complain(error);
    });
}

/** @param {View} view */
function playAgain({ variant, pace, clock, seats, private: secluded }) {
  const bots = seats.filter(({ bot }) => bot).length;
  request("POST", "games/", { variant: variant.name, pace, clock, seats: seats.length, bots, private: secluded })
    .then(({ url }) => location.assign(new URL(url, location.href).pathname))
    .catch(complain);
}

/** @param {boolean} online */
function showConnection(online) {
  document.body.dataset.connection = online ? "up" : "down";
  show(part("connection"), !online && !leaving && gettext("Connection lost. Reconnecting…"));
}

/** Fetches the view. If the table or the login is gone, the page for this address says which. */
async function stillWelcome() {
  try {
    present(await request("GET", route));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (![401, 404].includes(error.status)) return true;
    if (!leaving) location.reload();
    return false;
  }
  return true;
}

/** @type {import("./connection.js").Listener["update"]} */
function update(view, events, live) {
  present(view);
  addToLog(events, view.you);
  if (!live) return;
  fly(events, view.you);
  const shown = events.findLast(({ type, cards }) => type === "shown" && cards);
  if (shown?.cards) reveal(shown.text, shown.cards);
}

function askBeforeResigning() {
  const dialog = /** @type {HTMLDialogElement} */ (part("resign-dialog"));
  part("resign").addEventListener("click", () => dialog.showModal());
  part("resign-confirm").addEventListener("click", () => ask("POST", "resign/"));
}

async function start() {
  try {
    const [view, { cards }] = await Promise.all([request("GET", route), request("GET", `${route}cards/`)]);
    learnDeck(cards);
    present(view);
    connect(id, { update, status: showConnection, stillWelcome });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    showConnection(false);
    setTimeout(start, RETRY_MS);
  }
}

askBeforeResigning();
explainCards();
foldLog();
listenToKeys(() => board?.escape());
start();
