import type { App } from '../store/app.ts';
import { modeIf } from '../store/mode.ts';

/** A pentatonic scale, on which any order of notes sounds well. */
const SCALE = [262, 294, 330, 392, 440, 523, 587, 659];
const FANFARE = [392, 523, 659, 784];
const THUD = 98;

let audio: AudioContext | undefined;

/** Soft notes for a move, a bump and a win, while the setting is on. */
export function playSounds(app: App): void {
  let moves = 0;
  app.subscribe(({ attempt, mode, profile }, before) => {
    const made = (attempt?.run.moves.length ?? 0) - moves;
    moves += made;
    if (!profile.settings.sound || !attempt || attempt.run !== before.attempt?.run) return;
    const [bump, lastBump] = [mode, before.mode].map((each) => modeIf('play', each)?.bump);
    if (made > 0 && attempt.run.won)
      FANFARE.forEach((pitch, index) => sound(pitch, 0.5, 0.11 * index));
    else if (made > 0 && attempt.run.lost) sound(THUD, 0.5);
    else if (made > 0) sound(SCALE[attempt.run.cell % SCALE.length], 0.09);
    else if (bump && bump !== lastBump) sound(THUD, 0.14);
  });
}

function sound(frequency: number, seconds: number, delay = 0): void {
  audio ??= new AudioContext();
  // iOS stops the context for a call or another app, and refuses to resume it while that lasts.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.07, start + 0.01)
    .exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
