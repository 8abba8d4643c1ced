/** Requests to the public API, with the site's login. */

import { pause, retryMs } from "../pauses.js";
import { gettext } from "./words.js";

const PATIENCE_MS = 6000;
/** A socket may only look open, and a blitz has 1.5 s to get through the other way. */
const MOVE_PATIENCE_MS = 500;
const ADVICE_PATIENCE_MS = 2000;
/** Long enough for a server to restart. */
const RESEND_FOR_MS = 20000;

/** A refusal by the server, or with status 0 no answer at all. The message is for the player. */
class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} text
   */
  constructor(status, text) {
    super(text);
    this.status = status;
  }

  /** Whether the request may have counted, or may yet count if it is sent again. */
  get unanswered() {
    return this.status === 0 || this.status >= 500;
  }

  /** Whether another try may work. With a 503 the site names a fault of its disk, which a few seconds won't mend. */
  get worthRetrying() {
    return this.unanswered && this.status !== 503;
  }
}

/** Gives a `Problem` back, and throws any other error, which is a bug. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

const noAnswer = () => new Problem(0, gettext("The server doesn't answer. Check your connection and try again."));

/** An idempotency key. crypto.randomUUID is missing on plain HTTP, which is how friends on one network join. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The CSRF secret. It changes when another account signs in, in any tab. */
const login = () => document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];
const ownLogin = login();

/**
 * Sends a request, and gives its answer's JSON. Throws a `Problem`.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path Below /api/v1/.
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  if (ownLogin && login() !== ownLogin) {
    throw new Problem(403, gettext("The sign-in has changed in another tab. Reload the page."));
  }
  let response, answer;
  try {
    response = await fetch(`/api/v1/${path}`, {
      method,
      body: ["POST", "PUT"].includes(method) ? JSON.stringify(body ?? {}) : undefined,
      headers: {
        "Accept-Language": document.documentElement.lang,
        "Content-Type": "application/json",
        "X-CSRFToken": document.body.dataset.csrf ?? "",
        ...headers,
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw noAnswer();
  }
  if (response.ok) return answer;
  // An error with no text is a proxy's.
  throw answer?.text ? new Problem(response.status, answer.text) : noAnswer();
}

/**
 * Moves and advice go over the game's socket, which costs the server least, and by HTTP if that gives no answer.
 * @param {string} route The game's, below /api/v1/.
 * @param {import("./connection.js").Exchange} exchange
 */
export function askingAbout(route, exchange) {
  /**
   * The socket's answer, or null if HTTP must try. Throws a `Problem`.
   * @type {import("./connection.js").Exchange}
   */
  async function bySocket(message, patienceMs) {
    const answer = await exchange(message, patienceMs);
    if (answer?.type !== "problem") return answer;
    const problem = new Problem(answer.status, answer.text);
    if (problem.worthRetrying) return null;
    throw problem;
  }

  /**
   * Sends a move until it is answered. Its key makes it count once, however often and whichever way it arrives.
   * @param {SentMove} move
   * @returns {Promise<View | null>} The new view, unless the socket has brought it already.
   */
  async function sendMove(move) {
    const key = newKey();
    const lastTry = performance.now() + RESEND_FOR_MS;
    if (await bySocket({ type: "move", key, move }, MOVE_PATIENCE_MS)) return null;
    for (let failures = 0; ; failures++) {
      try {
        return await request("POST", `${route}moves/`, move, { "Idempotency-Key": key });
      } catch (error) {
        if (!asProblem(error).worthRetrying || performance.now() > lastTry) throw error;
        await pause(retryMs(failures));
      }
    }
  }

  /** @returns {Promise<Hints>} */
  async function hints() {
    return (await bySocket({ type: "hints" }, ADVICE_PATIENCE_MS)) ?? request("GET", `${route}hints/`);
  }

  /** @type {(move: SentMove, seq: number) => Promise<Preview>} */
  async function preview(move, seq) {
    const answer = await bySocket({ type: "preview", move, seq }, ADVICE_PATIENCE_MS);
    return answer ?? request("POST", `${route}preview/?seq=${seq}`, move);
  }

  return { sendMove, hints, preview };
}
