/** A socket of the API that comes back by itself after a drop. */

/** The server sends a heartbeat every 10 s, and answers a ping at once. */
const SILENCE_MS = 25000;
const PING_MS = 4000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;

/**
 * @typedef {object} Line
 * @property {() => string} path Below /ws/v1/. It is asked anew for each connection.
 * @property {(message: any) => void} hear
 * @property {() => Promise<boolean>} lost Whether to try again. A refused handshake gives no reason.
 */

/**
 * `drop` starts over. `rest` hangs up until the tab comes back to the front.
 * @param {Line} line
 */
export function keepOpen(line) {
  /** @type {WebSocket | null} */
  let socket = null;
  let retryMs = FIRST_RETRY_MS;
  let resting = false;
  let timer = 0;

  /** @type {(action: () => void, ms: number) => void} */
  function next(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function open() {
    if (socket) return;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/${line.path()}`);
    socket.onmessage = ({ data }) => {
      next(drop, SILENCE_MS);
      const message = JSON.parse(data);
      // Being turned away is no sign of a good line.
      if (message.type !== "end") retryMs = FIRST_RETRY_MS;
      line.hear(message);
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

  async function drop() {
    if (!socket) return;
    close();
    if (!(await line.lost()) || socket || resting) return;
    next(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  }

  function rest() {
    resting = true;
    close();
  }

  /** A phone that wakes up may hold a socket that only looks open. */
  function check() {
    if (document.hidden) return;
    resting = false;
    if (!socket) return open();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "ping" }));
    next(drop, PING_MS);
  }

  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("offline", check);
  open();
  return { drop, rest };
}
