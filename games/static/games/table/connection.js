/** The game's socket. After a drop it resumes from the last move that it got. */

import { keepOpen } from "../socket.js";

/** An open socket counts as being at the table, and so holds back notices. A forgotten tab must not. */
const FORGOTTEN_MS = 30000;

/**
 * @typedef {object} Listener
 * @property {(view: View, events: GameEvent[], live: boolean) => void} update
 *   `live` is false for what happened while the page was away.
 * @property {(online: boolean) => void} status
 * @property {() => Promise<boolean>} mayReconnect
 * @property {import("./chat.js").Chat} chat
 */

/**
 * @typedef {{type: "events" | "view", seq: number, events: GameEvent[], view: View} | ChatNewsMessage
 *   | {type: "end", closing: boolean} | {type: "accepted" | "problem" | "hints" | "preview", id: number}} Heard
 */

/**
 * Sends a message, and gives the answer with its id. Null means that none came, though it may have arrived.
 * @typedef {(message: object, patienceMs: number) => Promise<any>} Exchange
 */

/**
 * @param {number} game
 * @param {Listener} listener
 * @returns {Exchange}
 */
export function connect(game, listener) {
  /** @type {GameEvent[]} */
  let unshown = [];
  let seq = 0;
  let caughtUp = false;
  let corresponding = false;
  let agreedToGoLive = false;
  let forgetting = 0;
  let silent = false;
  let lastId = 0;
  /** @type {Map<number, (answer: object | null) => void>} */
  const unanswered = new Map();

  /** @type {Exchange} */
  async function exchange(message, patienceMs) {
    const id = ++lastId;
    if (!caughtUp || silent || !socket.send({ ...message, id })) return null;
    AbortSignal.timeout(patienceMs).addEventListener("abort", () => {
      if (!unanswered.has(id)) return;
      settle(id, null);
      // It isn't dropped at once: a server that is only slow mustn't have every page reconnect.
      silent = true;
      socket.check();
    });
    return new Promise((resolve) => unanswered.set(id, resolve));
  }

  /** @type {(id: number, answer: object | null) => void} */
  function settle(id, answer) {
    unanswered.get(id)?.(answer);
    unanswered.delete(id);
  }

  /** @param {Heard} message */
  function hear(message) {
    silent = false;
    if (message.type === "events" && message.seq > seq) {
      if (message.seq > seq + 1) return void socket.drop();
      seq = message.seq;
      unshown.push(...message.events);
    } else if (message.type === "view") {
      const [events, live] = [unshown, caughtUp];
      [unshown, caughtUp, corresponding] = [[], true, message.view.pace === "correspondence"];
      agreedToGoLive = Boolean(message.view.going_live?.agreed.includes(message.view.you ?? ""));
      listener.status(true);
      listener.update(message.view, events, live);
    } else if (message.type === "chat") {
      listener.chat.hear(message);
    } else if (message.type === "end") {
      if (message.closing) socket.drop();
    } else if ("id" in message) {
      settle(message.id, message);
    }
  }

  function lost() {
    caughtUp = false;
    for (const id of unanswered.keys()) settle(id, null);
    listener.status(false);
  }

  function restWhenForgotten() {
    clearInterval(forgetting);
    if (!document.hidden) return;
    // The game must not go live on the word of somebody who has put their phone away.
    if (agreedToGoLive) rest();
    // A live game may switch back to correspondence later.
    forgetting = setInterval(rest, FORGOTTEN_MS);
  }

  function rest() {
    if (!corresponding) return;
    caughtUp = false;
    socket.rest();
  }

  const path = () => `games/${game}/?after=${seq}&chat_after=${listener.chat.revision}`;
  const socket = keepOpen({ path, hear, lost, mayReconnect: listener.mayReconnect });
  document.addEventListener("visibilitychange", restWhenForgotten);
  restWhenForgotten();
  return exchange;
}
