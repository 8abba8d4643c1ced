/** The table's sounds, which the browser synthesises. */

import { part, show } from "../dom.js";
import { icon } from "./icons.js";
import { isOn, setOn } from "./storage.js";

/** @typedef {[start: number, length: number, fromHertz: number, toHertz?: number]} Tone Times are in seconds. */

/**
 * The calls to the player start late, so that the card that caused them is heard first.
 * @satisfies {Record<string, {wave: OscillatorType, volume: number, tones: Tone[]}>}
 */
const SOUNDS = {
  card: { wave: "triangle", volume: 0.25, tones: [[0, 0.06, 320, 110]] },
  blitz: { wave: "sawtooth", volume: 0.1, tones: [[0, 0.07, 2200, 700], [0.06, 0.13, 2600, 260]] },
  defence: { wave: "square", volume: 0.06, tones: [[0, 0.05, 520], [0.04, 0.22, 1240, 1180]] },
  turn: { wave: "sine", volume: 0.25, tones: [[0.2, 0.16, 659], [0.32, 0.34, 988]] },
  attack: { wave: "square", volume: 0.09, tones: [[0.2, 0.16, 233, 220], [0.4, 0.34, 175, 147]] },
  end: { wave: "triangle", volume: 0.25, tones: [[0.2, 0.2, 523], [0.3, 0.2, 659], [0.4, 0.2, 784], [0.6, 1, 1047]] },
};

/** @type {AudioContext | null} */
let speaker = null;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!speaker || !isOn("sound")) return;
  const { wave, volume, tones } = SOUNDS[name];
  for (const [after, length, from, to = from] of /** @type {Tone[]} */ (tones)) {
    const start = speaker.currentTime + after;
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

/** Sounds the most striking of some events. @param {GameEvent[]} events */
export function soundEvents(events) {
  if (events.some(({ verb }) => verb === "blitz")) sound("blitz");
  else if (events.some(({ verb }) => verb === "defend")) sound("defence");
  else if (events.some(({ card, cards, count }) => card ?? cards ?? count)) sound("card");
  if (events.some(({ type }) => type === "ended")) sound("end");
}

/** Starts the audio, which a browser allows only from a tap or key on. */
function wakeSpeaker() {
  if (!isOn("sound")) return;
  speaker ??= new AudioContext();
  speaker.resume();
}

export function offerSound() {
  const button = part("sound");
  function showState() {
    button.ariaPressed = String(isOn("sound"));
    show(button, icon(isOn("sound") ? "sound" : "silence"));
  }
  button.addEventListener("click", () => {
    setOn("sound", !isOn("sound"));
    showState();
    wakeSpeaker();
    sound("turn");
  });
  for (const type of ["click", "keydown"]) addEventListener(type, wakeSpeaker);
  if (navigator.userActivation?.hasBeenActive) wakeSpeaker();
  showState();
}
