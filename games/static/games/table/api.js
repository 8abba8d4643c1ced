/** Requests to the public API, with the site's login. */

import { gettext } from "./words.js";

const PATIENCE_MS = 6000;

/** A refusal by the server, or with status 0 no answer at all. The message is for the player. */
export class Problem extends Error {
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
