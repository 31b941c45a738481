import { preference } from "../settings/preferences.js";

/** Each sound is a few notes: pitches in hertz, and the seconds between them. */
const SOUNDS = {
  pick: { notes: [520], gap: 0.05 },
  knock: { notes: [190], gap: 0.07 },
  rattle: { notes: [260, 210, 300, 180, 240], gap: 0.08 },
  good: { notes: [523, 784], gap: 0.1 },
  turn: { notes: [660], gap: 0.12 },
  cheer: { notes: [523, 659, 784, 1047], gap: 0.12 },
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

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
  const { notes, gap } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + 2.5 * gap);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2.5 * gap);
  }
}
