/** Waiting, and how long to wait before the server is tried again. */

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

/** @param {number} ms */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * The wait before the next try, which doubles with each failure. Chance spreads it, so that the pages which a
 * restart cuts off don't all return at once.
 * @param {number} failures How many tries have failed before the last one.
 */
export const retryMs = (failures) => Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random());
