/** The game's socket. It comes back by itself after a drop and resumes from the last move that it got. */

/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").View} View */

/** The server sends a heartbeat every 10 s, and answers a ping at once. */
const SILENCE_MS = 25000;
const PING_MS = 4000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(view: View, events: GameEvent[], live: boolean) => void} update
 *   `live` is false for what happened while the page was away.
 * @property {(online: boolean) => void} status
 * @property {() => Promise<boolean>} stillWelcome A refused handshake gives no reason, so this asks.
 */

/**
 * @param {number} game
 * @param {Listener} listener
 */
export function connect(game, listener) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {GameEvent[]} */
  let unshown = [];
  let seq = 0;
  let retryMs = FIRST_RETRY_MS;
  let caughtUp = false;
  let timer = 0;

  /** @type {(action: () => void, ms: number) => void} */
  function next(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function open() {
    if (socket) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/games/${game}/?after=${seq}`);
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = drop;
    next(drop, SILENCE_MS);
  }

  /** @param {{type: string, seq: number, events: GameEvent[], view: View}} message */
  function hear(message) {
    next(drop, SILENCE_MS);
    if (message.type === "events" && message.seq > seq) {
      if (message.seq > seq + 1) return void drop();
      seq = message.seq;
      unshown.push(...message.events);
    } else if (message.type === "view") {
      const [events, live] = [unshown, caughtUp];
      [unshown, caughtUp, retryMs] = [[], true, FIRST_RETRY_MS];
      listener.status(true);
      listener.update(message.view, events, live);
    }
  }

  async function drop() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    [socket, caughtUp] = [null, false];
    listener.status(false);
    if (!(await listener.stillWelcome()) || socket) return;
    next(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  /** A phone that wakes up may hold a socket that only looks open. */
  function check() {
    if (document.hidden) return;
    if (!socket) return open();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "ping" }));
    next(drop, PING_MS);
  }

  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("offline", check);
  open();
}
