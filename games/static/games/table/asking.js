/** Asks the server over the game's socket, which costs it least, and by HTTP whenever that gives no answer. */

import { pause, retryMs } from "../pauses.js";
import { asProblem, Problem, request } from "./api.js";

/** A socket may only look open, and a blitz has 1.5 s to get through the other way. */
const MOVE_PATIENCE_MS = 500;
const ADVICE_PATIENCE_MS = 2000;
/** Long enough for a server to restart. */
const RESEND_FOR_MS = 20000;

/**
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
    // crypto.randomUUID is missing on plain HTTP, which is how friends on one network join.
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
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
