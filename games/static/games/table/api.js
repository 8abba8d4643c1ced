/** Requests to the public API, with the site's login. */

import { pause, retryMs } from "../pauses.js";
import { gettext } from "./words.js";

const PATIENCE_MS = 6000;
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
}

/** Gives a `Problem` back, and throws any other error, which is a bug. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

const noAnswer = () => new Problem(0, gettext("The server doesn't answer. Check your connection and try again."));

/**
 * Sends a request, and gives its answer's JSON. Throws a `Problem`.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path Below /api/v1/.
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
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
 * Sends a move until it is answered. Its key makes it count once, however often it arrives.
 * @param {number} game
 * @param {SentMove} move
 * @returns {Promise<View>}
 */
export async function sendMove(game, move) {
  // crypto.randomUUID is missing on plain HTTP, which is how friends on one network join.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const lastTry = performance.now() + RESEND_FOR_MS;
  for (let failures = 0; ; failures++) {
    try {
      return await request("POST", `games/${game}/moves/`, move, headers);
    } catch (error) {
      // With a 503 the site names a fault of its disk, which a few seconds won't mend.
      const { unanswered, status } = asProblem(error);
      if (!unanswered || status === 503 || performance.now() > lastTry) throw error;
      await pause(retryMs(failures));
    }
  }
}
