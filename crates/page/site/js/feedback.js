// What is heard and felt: words for a screen reader, quiet sounds, and vibration.

import { state } from "./state.js";

/** The notes of each sound: when each begins and how long it rings, in seconds, and its pitch in hertz. */
// prettier-ignore
const SOUNDS = {
  lift: [[0, 0.04, 880]],
  jump: [[0.26, 0.07, 520], [0.27, 0.03, 1560], [0.44, 0.04, 1320]],
  refuse: [[0, 0.09, 170]],
  win: [[0.4, 0.35, 523], [0.52, 0.35, 659], [0.64, 0.35, 784], [0.76, 0.7, 1047]],
};
const VIBRATIONS = { lift: [4], jump: [10], refuse: [15, 40, 15], win: [15, 80, 15, 80, 40] };
const VOLUME = 0.07;
const MAX_SPOKEN = 4;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} event It must come of something that the user did, or browsers keep silent. */
export function signal(event) {
  if (state.preferences.vibration) navigator.vibrate?.(VIBRATIONS[event]);
  if (!state.preferences.sound) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume().catch(() => {});
  for (const [delay, length, frequency] of SOUNDS[event]) {
    const [tone, loudness] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + delay;
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {string} text For a screen reader. */
export function speak(text) {
  const spoken = document.getElementById("spoken");
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  spoken?.append(paragraph);
  if (spoken && spoken.childElementCount > MAX_SPOKEN) spoken.firstElementChild?.remove();
}
