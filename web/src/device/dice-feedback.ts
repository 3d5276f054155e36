// This module makes the sound and the vibration of landing dice.

import { effect } from "@preact/signals";
import { realDice, sound } from "./settings";

const PULSES_MS = [10, 70, 6];
/**
 * The dice bounce and die away. Each knock has a time in seconds, a pitch in hertz and a loudness.
 */
const KNOCKS = [
  [0, 1900, 0.9],
  [0.05, 2600, 0.6],
  [0.13, 1600, 0.7],
  [0.2, 2300, 0.4],
  [0.25, 2000, 0.2],
] as const;
const KNOCK_SECONDS = 0.04;

let audio: AudioContext | undefined;

// A browser lets sound start only within a tap or a key press, and a result comes after that.
effect(() => {
  if (!sound.value) return;
  const wake = () => {
    audio ??= new AudioContext();
    void audio.resume();
  };
  const events = ["click", "keydown"];
  for (const name of events) addEventListener(name, wake);
  return () => {
    for (const name of events) removeEventListener(name, wake);
    void audio?.suspend();
  };
});

export function playDiceFeedback(): void {
  if (realDice.peek()) return;
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) navigator.vibrate?.(PULSES_MS);
  if (sound.peek() && audio) clatter(audio);
}

function clatter(context: AudioContext): void {
  const { sampleRate, currentTime, destination } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.round(sampleRate * KNOCK_SECONDS) });
  const samples = buffer.getChannelData(0);
  samples.set(samples.map((_, at) => (2 * Math.random() - 1) * (1 - at / samples.length) ** 5));
  for (const [after, pitch, gain] of KNOCKS) {
    const knock = new AudioBufferSourceNode(context, { buffer });
    const frequency = pitch * (0.9 + Math.random() / 5);
    knock
      .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 4 }))
      .connect(new GainNode(context, { gain: 2 * gain }))
      .connect(destination);
    knock.start(currentTime + after);
  }
}
