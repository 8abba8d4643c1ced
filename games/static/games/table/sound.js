/** The table's sounds, which the browser synthesises, and its vibrations. */

import { part, show } from "../dom.js";
import { icon } from "./icons.js";
import { isOn, setOn } from "./storage.js";

/** @typedef {[start: number, length: number, fromHertz: number, toHertz?: number]} Tone Times are in seconds. */

/** @type {(count: number, tone: (index: number) => Tone) => Tone[]} */
const run = (count, tone) => Array.from({ length: count }, (_, index) => tone(index));

/**
 * The calls to the player start late, so that the card that caused them is heard first.
 * @satisfies {Record<string, {wave: OscillatorType, volume: number, tones: Tone[]}>}
 */
const SOUNDS = {
  card: { wave: "triangle", volume: 0.25, tones: [[0, 0.06, 320, 110]] },
  blitz: { wave: "sawtooth", volume: 0.1, tones: [[0, 0.07, 2200, 700], [0.06, 0.13, 2600, 260]] },
  call: { wave: "square", volume: 0.08, tones: [[0, 0.1, 392, 523], [0.1, 0.35, 784, 740]] },
  defence: { wave: "square", volume: 0.06, tones: [[0, 0.05, 520], [0.04, 0.22, 1240, 1180]] },
  turn: { wave: "sine", volume: 0.25, tones: [[0.2, 0.16, 659], [0.32, 0.34, 988]] },
  attack: { wave: "square", volume: 0.09, tones: [[0.2, 0.16, 233, 220], [0.4, 0.34, 175, 147]] },
  end: { wave: "triangle", volume: 0.25, tones: [[0.2, 0.2, 523], [0.3, 0.2, 659], [0.4, 0.2, 784], [0.6, 1, 1047]] },
  flick: { wave: "triangle", volume: 0.14, tones: [[0, 0.04, 900, 240]] },
  throw: { wave: "sine", volume: 0.12, tones: [[0.05, 0.5, 260, 1100]] },
  swerve: { wave: "sine", volume: 0.16, tones: [[0.05, 0.22, 1000, 280], [0.25, 0.35, 280, 1300]] },
  fizzle: { wave: "sawtooth", volume: 0.06, tones: [[0.15, 0.55, 900, 70]] },
  count: { wave: "square", volume: 0.06, tones: run(7, (n) => [n * 0.09, 0.09, 440 * 1.15 ** n]) },
  hit: { wave: "square", volume: 0.16, tones: [[0, 0.22, 190, 40]] },
  roll: { wave: "triangle", volume: 0.2, tones: run(13, (n) => [0.1 + n * 0.05, 0.05, 220 + n * 12, 120]) },
  fits: { wave: "triangle", volume: 0.25, tones: [[0, 0.14, 784], [0.1, 0.45, 1175]] },
  fails: { wave: "sawtooth", volume: 0.09, tones: [[0, 0.25, 311, 294], [0.25, 0.55, 277, 196]] },
  fire: { wave: "sawtooth", volume: 0.07, tones: run(14, (n) => [n * 0.05, 0.2, 300 + ((n * 3) % 5) * 400, 60]) },
  out: { wave: "triangle", volume: 0.18, tones: [[0, 0.14, 587], [0.12, 0.3, 880]] },
  fanfare: { wave: "square", volume: 0.08, tones: run(5, (n) => (n < 3 ? [n / 9, 0.1, 523] : [1 / 3, 0.7, n * 262])) },
};
/** Milliseconds of buzz and pause in turn. */
const VIBRATIONS = { turn: [40], attack: [90, 60, 90], out: [50, 50, 50, 50, 220] };
/** The same sound twice within this time would only be louder. */
const APART_SECONDS = 0.035;

/** A computer's browser has the function too, but nothing to shake. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @type {AudioContext | null} */
let speaker = null;
let waking = false;
/** @type {Map<string, number>} */
const lastStart = new Map();

/** @type {(name: keyof typeof SOUNDS, afterMs?: number) => void} */
export function sound(name, afterMs = 0) {
  // A speaker that the system has stopped would play all that it missed at once.
  if (!speaker || !isOn("sound") || !(speaker.state === "running" || waking)) return;
  const begins = speaker.currentTime + afterMs / 1000;
  const clock = performance.now() / 1000 + afterMs / 1000;
  if (Math.abs(clock - (lastStart.get(name) ?? -1)) < APART_SECONDS) return;
  lastStart.set(name, clock);
  const { wave, volume, tones } = SOUNDS[name];
  for (const [after, length, from, to = from] of /** @type {Tone[]} */ (tones)) {
    const start = begins + after;
    const tone = new OscillatorNode(speaker, { type: wave, frequency: from });
    const fade = new GainNode(speaker, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {keyof typeof VIBRATIONS} name */
export function vibrate(name) {
  // Before the first tap on a page, a browser refuses and logs an error.
  if (canVibrate && isOn("vibration") && navigator.userActivation?.hasBeenActive) navigator.vibrate(VIBRATIONS[name]);
}

/** Calls the player. @param {"turn" | "attack"} reason */
export function call(reason) {
  sound(reason);
  vibrate(reason);
}

/** Starts the audio, which a browser allows only from a tap or key on. */
function wakeSpeaker() {
  if (!isOn("sound")) return;
  speaker ??= new AudioContext();
  waking = true;
  speaker.resume().finally(() => (waking = false));
}

function showState() {
  part("sound").ariaPressed = String(isOn("sound"));
  show(part("sound"), icon(isOn("sound") ? "sound" : "silence"));
}

/** @param {boolean} on */
export function switchSound(on) {
  setOn("sound", on);
  showState();
  wakeSpeaker();
  sound("turn");
}

/** @param {boolean} on */
export function switchVibration(on) {
  setOn("vibration", on);
  vibrate("attack");
}

export function offerSound() {
  part("sound").addEventListener("click", () => switchSound(!isOn("sound")));
  for (const type of ["click", "keydown"]) addEventListener(type, wakeSpeaker);
  if (navigator.userActivation?.hasBeenActive) wakeSpeaker();
  showState();
}
