/** Keeps what a player wrote from reordering the sentence round it, as games/text/isolation.py does. */

const CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
// eslint-disable-next-line no-control-regex -- A new paragraph ends an isolate, and these begin one.
const BREAKS = /[\n\r\x1c-\x1e\x85\u2028\u2029]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @param {string} text */
export function isolated(text) {
  const plain = text.replace(CONTROLS, "").replace(BREAKS, " ");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
