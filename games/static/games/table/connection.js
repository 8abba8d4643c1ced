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
 * @param {number} game
 * @param {Listener} listener
 */
export function connect(game, listener) {
  /** @type {GameEvent[]} */
  let unshown = [];
  let seq = 0;
  let caughtUp = false;
  let corresponding = false;
  let agreedToGoLive = false;
  let forgetting = 0;

  /** @param {{type: "events" | "view", seq: number, events: GameEvent[], view: View} | ChatNewsMessage} message */
  function hear(message) {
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
    }
  }

  function lost() {
    caughtUp = false;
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
}
