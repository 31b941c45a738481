/** Make the table's sounds from tones and noise, and have a phone tick along where it can. */

import { preference } from "../settings/preferences.js";

/**
 * @typedef {[at: number, hertz: number, seconds: number, loudness: number]} Beat
 * @typedef {{knocks?: Beat[], notes?: Beat[], ticks?: number[]}} Sound
 *   A knock is a burst of noise round a pitch, as wood makes. Ticks are milliseconds on and off.
 */

/** @type {(pitches: number[], gap: number) => Beat[]} */
const tune = (pitches, gap) => pitches.map((hertz, n) => [n * gap, hertz, 2.5 * gap, 1]);

/** A die bounces lower and sooner each time, until it settles. */
const BOUNCES = [0, 0.17, 0.31, 0.42, 0.51, 0.58, 0.63, 0.67];

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  pick: { knocks: [[0, 2400, 0.03, 0.6]] },
  knock: { knocks: [[0, 700, 0.07, 1]], notes: [[0, 170, 0.09, 0.8]] },
  clatter: {
    knocks: BOUNCES.map((at, n) => [at, 1300 + 430 * (n % 3), 0.045, 1 - n / 10]),
    ticks: [8, 160, 8, 130, 8],
  },
  land: {
    knocks: [
      [0, 950, 0.06, 1],
      [0.06, 1500, 0.03, 0.4],
    ],
    notes: [[0, 130, 0.12, 1.2]],
    ticks: [18],
  },
  swing: { knocks: [[0, 3200, 0.04, 1]], notes: [[0, 880, 0.05, 0.5]] },
  drop: {
    knocks: [[0.2, 600, 0.08, 0.8]],
    notes: [
      [0, 1050, 0.06, 0.8],
      [0.09, 900, 0.06, 0.7],
      [0.15, 740, 0.06, 0.6],
      [0.2, 330, 0.2, 1],
    ],
    ticks: [10, 150, 25],
  },
  good: { notes: tune([523, 784], 0.1) },
  turn: { notes: tune([660], 0.12) },
  cheer: { notes: tune([523, 659, 784, 1047], 0.12), ticks: [20, 100, 20, 100, 40] },
};
const NOTE_VOLUME = 0.07;
const KNOCK_VOLUME = 0.7;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

// Browsers allow sound only once the person has touched the page.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preference("sound")) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running" || !preference("sound")) return;
  const { knocks = [], notes = [], ticks } = /** @type {Sound} */ (SOUNDS[name]);
  for (const beat of notes) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: beat[1] });
    play(audio, tone, tone, beat, NOTE_VOLUME);
  }
  for (const beat of knocks) {
    noise ??= whiteNoise(audio);
    const burst = new AudioBufferSourceNode(audio, { buffer: noise });
    const wood = new BiquadFilterNode(audio, { type: "bandpass", frequency: beat[1], Q: 4 });
    play(audio, burst, burst.connect(wood), beat, KNOCK_VOLUME);
  }
  if (ticks && !reducedMotion.matches) navigator.vibrate?.(ticks);
}

/** @type {(audio: AudioContext, source: AudioScheduledSourceNode, output: AudioNode, beat: Beat, volume: number) => void} */
function play(audio, source, output, [at, , seconds, loudness], volume) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume * loudness, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} audio */
function whiteNoise({ sampleRate }) {
  const buffer = new AudioBuffer({ length: sampleRate / 10, sampleRate });
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  return buffer;
}
