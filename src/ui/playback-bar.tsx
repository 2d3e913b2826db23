import type { VNode } from 'preact';
import { grouped } from '../core/errors.ts';
import {
  backtracks,
  seek,
  setSpeed,
  skipToBacktrack,
  speedsFor,
  stepBy,
  togglePlaying,
} from '../store/learn/playback.ts';
import { playbackOf, tabOf } from '../store/mode.ts';
import { leaveSolve } from '../store/play/aids.ts';
import { Button } from './kit/button.tsx';
import { Select } from './kit/choices.tsx';
import { useApp, useStore } from './use-store.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export function PlaybackBar(): VNode | null {
  const app = useApp();
  const playback = useStore(({ mode }) => playbackOf(mode));
  const tab = useStore(({ mode }) => tabOf(mode));
  if (!playback) return null;
  const { position, length, playing, speed } = playback;
  const over = position === length;
  const speeds = speedsFor(playback).map((each) => ({
    id: String(each),
    title: `${compact.format(each)}/s`,
  }));
  return (
    <div class="bar-row playback-bar" role="group" aria-label="Playback">
      <div class="transport">
        <Button
          label="Step back"
          icon="back"
          bare="always"
          disabled={position === 0}
          onClick={() => stepBy(app, -1)}
        />
        <Button
          label={playing ? 'Pause' : over ? 'Replay' : 'Play'}
          icon={playing ? 'pause' : over ? 'restart' : 'play'}
          bare="narrow"
          onClick={() => togglePlaying(app)}
        />
        <Button
          label="Step forward"
          icon="forward"
          bare="always"
          disabled={over}
          onClick={() => stepBy(app, 1)}
        />
        <Button
          label="Skip to the end"
          icon="end"
          bare="always"
          disabled={over}
          onClick={() => seek(app, length)}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={length}
          value={position}
          style={{ '--filled': position / length }}
          onPointerDown={() => stepBy(app, 0)}
          onInput={({ currentTarget }) => seek(app, currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true" style={{ minWidth: `${2 * grouped(length).length + 1}ch` }}>
          {grouped(position)} / {grouped(length)}
        </span>
      </div>
      {tab === 'learn' && backtracks(playback) && (
        <Button
          label="Next backtrack"
          icon="backtrack"
          bare="narrow"
          disabled={over}
          onClick={() => skipToBacktrack(app)}
        />
      )}
      <Select
        label="Speed, in steps a second"
        hideLabel
        choices={speeds}
        chosen={String(speed)}
        onChoose={(id) => setSpeed(app, Number(id))}
      />
      {tab === 'play' && (
        <Button label="Back to my run" icon="close" bare="narrow" onClick={() => leaveSolve(app)} />
      )}
    </div>
  );
}
