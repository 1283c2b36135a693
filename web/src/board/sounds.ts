import { useEffect } from "preact/hooks";
import { settings } from "../settings/settings";

export type Sound =
  "card" | "deal" | "collect" | "declare" | "celebration" | "win" | "lose" | "turn" | "hurry";

let context: AudioContext | undefined;

/** After a call or a switch of app, iOS leaves the context "interrupted", and not "suspended". */
function resumeAudio(): void {
  // It is refused while the interruption lasts. The next tap tries again.
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** Browsers allow sound only after a tap or a key press, so call this from such a handler. */
export function unlockAudio(): void {
  if (!settings.get().sound || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  resumeAudio();
}

/** Unlocks audio on any click, and on a return to the page, while the component is mounted. */
export function useAudioUnlock(): void {
  useEffect(() => {
    addEventListener("click", unlockAudio);
    document.addEventListener("visibilitychange", resumeAudio);
    return () => {
      removeEventListener("click", unlockAudio);
      document.removeEventListener("visibilitychange", resumeAudio);
    };
  }, []);
}

function fade(audio: AudioContext, start: number, seconds: number, volume: number): GainNode {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

/** A burst of band-pass filtered noise, for the sound of a card. */
function noiseBurst(audio: AudioContext, delay: number, seconds: number, hertz: number): void {
  const start = audio.currentTime + delay;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  source.connect(filter).connect(fade(audio, start, seconds, 0.2));
  source.start(start);
}

/** Plucked notes, in semitones above the A of 440 Hz. */
function pluck(audio: AudioContext, ...notes: number[]): void {
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * 0.09;
    const frequency = 440 * 2 ** (note / 12);
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    string.connect(fade(audio, start, 0.6, 0.07));
    string.start(start);
    string.stop(start + 0.6);
  });
}

const SOUNDS: Record<Sound, (audio: AudioContext) => void> = {
  card: (audio) => noiseBurst(audio, 0.1, 0.09, 1500),
  collect: (audio) => noiseBurst(audio, 0, 0.3, 800),
  deal: (audio) => {
    for (let card = 0; card < 5; card++) noiseBurst(audio, card * 0.07, 0.06, 2400);
  },
  declare: (audio) => pluck(audio, 3, 7),
  celebration: (audio) => pluck(audio, 5, 6, 9, 12, 17),
  win: (audio) => pluck(audio, -2, 3, 7, 10, 15),
  lose: (audio) => pluck(audio, 3, -2, -6),
  turn: (audio) => pluck(audio, 7, 12),
  hurry: (audio) => pluck(audio, 19, 12, 19, 12),
};

export function playSound(sound: Sound): void {
  if (context?.state === "running" && settings.get().sound) SOUNDS[sound](context);
}
