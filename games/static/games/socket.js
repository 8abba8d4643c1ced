/** A socket of the API that comes back by itself after a drop. */

import { retryMs } from "./pauses.js";

/** The server sends a heartbeat every 10 s, and answers a ping at once. */
const SILENCE_MS = 25000;
const PING_MS = 4000;

/**
 * @typedef {object} Options
 * @property {() => string} path Below /ws/v1/. It is asked anew for each connection.
 * @property {(message: any) => void} hear
 * @property {() => void} [lost]
 * @property {() => Promise<boolean>} mayReconnect Asked before each new try: a refused handshake gives no reason.
 */

/**
 * Opens a socket and keeps it open. `drop` starts over.
 * `rest` hangs up until the tab comes back to the front. `check` drops a socket that answers no ping.
 * @param {Options} options
 */
export function keepOpen(options) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let resting = false;
  let timer = 0;

  /** @type {(action: () => void, ms: number) => void} */
  function next(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function open() {
    if (socket) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/${options.path()}`);
    socket.onmessage = ({ data }) => {
      next(drop, SILENCE_MS);
      const message = JSON.parse(data);
      // A server that fails right after its first messages must not be called at the fastest pace for ever.
      if (message.type === "heartbeat") failures = 0;
      options.hear(message);
    };
    socket.onclose = drop;
    next(drop, SILENCE_MS);
  }

  function close() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function drop() {
    if (!socket) return;
    close();
    next(tryAgain, retryMs(failures++));
    options.lost?.();
  }

  async function tryAgain() {
    if ((await options.mayReconnect()) && !resting) open();
  }

  function rest() {
    resting = true;
    close();
  }

  /** Sends a message if the socket is open, and says whether it was. @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  /** Pings the server, since a phone that wakes up may hold a socket that only looks open. */
  function check() {
    if (document.hidden) return;
    resting = false;
    if (!socket) return open();
    if (send({ type: "ping" })) next(drop, PING_MS);
  }

  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("offline", check);
  open();
  return { send, check, drop, rest };
}
