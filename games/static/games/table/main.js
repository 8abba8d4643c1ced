/** A game's page: fetches the game, keeps it current, and shows the waiting room or the board. */

import { Correspondence } from "../correspondence/correspondence.js";
import { part, show } from "../dom.js";
import { pause, retryMs } from "../pauses.js";
import { remarkInTitle } from "../site/tab.js";
import { watchWaiting } from "../site/waiting.js";
import { askingAbout, asProblem, request } from "./api.js";
import { Board } from "./board.js";
import { Chat } from "./chat.js";
import { connect } from "./connection.js";
import { secondsUntil, setClock } from "./countdown.js";
import { showDeal } from "./deal.js";
import { fetchResultPage, showEnding } from "./ending.js";
import { offerMenu, showMenu } from "./menu.js";
import { warn } from "./notes.js";
import { showPlayers } from "./players.js";
import { holdWhileReading } from "./solo.js";
import { isOn, stored } from "./storage.js";
import { DOUBLE_TAP } from "./taps.js";
import { showWaitingRoom } from "./waiting-room.js";
import { gettext, learnDeck } from "./words.js";

const id = Number(document.body.dataset.game);
const route = `games/${id}/`;
const chat = new Chat(route);
/** @type {View | null} */
let current = null;
/** @type {Board | null} */
let board = null;
/** @type {Correspondence | null} */
let correspondence = null;
let leaving = false;
/** Moves that are skipped only go into the log. */
let skipping = false;
/** @type {import("./connection.js").Exchange} */
let exchange = async () => null;
const { sendMove, hints, preview } = askingAbout(route, (message, patienceMs) => exchange(message, patienceMs));
const followHold = holdWhileReading(route, showView);

/** Shows a view unless it is outdated, as it can be: both answers and the socket bring views. @param {View} view */
function showView(view) {
  if (current && (view.seq - current.seq || Date.parse(view.now) - Date.parse(current.now)) < 0) return;
  // The host has removed the player, which the page at this address then says.
  if (current?.you && !view.you && !leaving) return location.reload();
  // A moderator has removed the variant, whose words stand on the cards and in the log.
  if (current && current.variant.title !== view.variant.title) return location.reload();
  current = view;
  setClock(view.now);
  Object.assign(document.body.dataset, { status: view.status, seq: view.seq });
  part("waiting-room").hidden = view.status !== "open";
  part("board").hidden = view.status === "open";
  showMenu(view);
  chat.seat(view);
  showPlayers(view);
  if (view.table) showBoard(/** @type {Dealt} */ (view));
  else showWaitingRoom(view, ask);
  correspondence ??= new Correspondence(view, perform);
  correspondence.show(view, board);
  if (board) showDeal(board.real);
}

/** @param {Dealt} view */
function showBoard(view) {
  if (!board && view.you && !stored("sound")) import("./sound-offer.js").then(({ offerSoon }) => offerSoon(), () => {});
  board ??= new Board(view, {
    deliver,
    handIn: (kind, move) => perform(() => request("PUT", `${route}ahead/`, { [kind]: move })),
    hints,
    preview,
    skip,
    confirms: () => current?.pace === "correspondence" && isOn("confirm-moves"),
    cardPage: (card) => `${part("rules").getAttribute("href")}cards/${encodeURIComponent(card)}/`,
  });
  board.show(view);
  followHold(view);
  if (view.pause || part("pause").hasChildNodes()) {
    import("./pause.js").then(({ showPause }) => current && showPause(current, perform), () => {});
  }
  if (document.getElementById("take-over")) {
    import("./latecomers.js").then(({ offerSeats }) => current && offerSeats(current, perform), () => {});
  }
  showEnding(view, { perform, refresh: mayReconnect });
}

async function skip() {
  skipping = true;
  await perform(() => request("POST", `${route}skip/`));
  skipping = Boolean(current?.result);
}

/** @type {Perform} */
async function perform(requests) {
  try {
    await requests();
    showView(await request("GET", route));
  } catch (error) {
    showRefusal(error);
  }
}

/** Shows a refusal to the player. @param {unknown} error */
function showRefusal(error) {
  const { message } = asProblem(error);
  if (current?.table) warn(message);
  else show(part("room-problem"), message);
}

/** Sends a move, and settles once its outcome is shown. @param {SentMove} move */
async function deliver(move) {
  try {
    const view = await sendMove(move);
    if (view) showView(view);
  } catch (error) {
    showRefusal(error);
  }
}

/** @type {import("./waiting-room.js").Ask} */
function ask(method, action, body) {
  const room = part("waiting-room");
  if (room.ariaDisabled && !room.hidden) return;
  room.ariaDisabled = "true";
  leaving = action === "leave/";
  show(part("room-problem"));
  request(method, route + action, body)
    .then((view) => (view ? showView(view) : location.assign(document.body.dataset.myGames ?? "/")))
    .catch((error) => {
      leaving = false;
      showRefusal(error);
    })
    .finally(() => setTimeout(() => (room.ariaDisabled = null), DOUBLE_TAP.ms));
}

/** @param {boolean} online */
function showConnection(online) {
  document.body.dataset.connection = online ? "up" : "down";
  show(part("connection"), !online && !leaving && gettext("Connection lost. Reconnecting…"));
}

function showExpiry() {
  show(part("connection"));
  part("waiting-room").hidden = part("toolbar").hidden = true;
  part("expired").hidden = false;
}

/** Whether the game or the login is gone. If so, it has the page say which. @param {unknown} error */
function handleGone(error) {
  const { status } = asProblem(error);
  if (![401, 403, 404].includes(status)) return false;
  if (status === 404 && current?.expires && secondsUntil(current.expires) < 1) showExpiry();
  else if (!leaving) location.reload();
  return true;
}

/** Whether to try the socket again. It fetches the view, which keeps the page current while no socket works. */
async function mayReconnect() {
  const shown = current?.seq ?? 0;
  try {
    const view = await request("GET", route);
    // After a restore or a power cut, the page can have shown moves that the site no longer has.
    if (view.seq < shown) location.reload();
    else showView(view);
    return view.seq >= shown;
  } catch (error) {
    return !handleGone(error);
  }
}

/** @type {import("./connection.js").Listener["update"]} */
function update(view, events, live) {
  showView(view);
  if (live && events.length) fetchResultPage();
  board?.showEvents(events, live && !skipping && !view.skipping);
  if (board) showDeal(board.real, events);
  if (!live) correspondence?.catchUp();
  else if (events.length) correspondence?.follow();
}

async function start(failures = 0) {
  try {
    const [view, { cards }] = await Promise.all([request("GET", route), request("GET", `${route}cards/`)]);
    learnDeck(cards);
    showView(view);
    exchange = connect(id, { update, status: showConnection, mayReconnect, chat });
  } catch (error) {
    const problem = asProblem(error);
    showConnection(false);
    await pause(retryMs(failures));
    if (!handleGone(problem)) await start(failures + 1);
  }
}

offerMenu({ resign: () => ask("POST", "resign/"), pause: () => perform(() => request("PUT", `${route}pause/`)) });
watchWaiting((games) => remarkInTitle(games.some((game) => game.id === id) ? gettext("Your move") : ""));
start();
