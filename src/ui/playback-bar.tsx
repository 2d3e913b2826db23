import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../messages/numbers.ts';
import {
  backtracks,
  seek,
  setSpeed,
  skipToBacktrack,
  speedsFor,
  stepBy,
  togglePlaying,
} from '../store/learn/playback.ts';
import { openDialog } from '../store/messages.ts';
import { playbackOf, tabOf } from '../store/mode.ts';
import { leaveSolve } from '../store/play/aids.ts';
import { Button, IconButton } from './kit/button.tsx';
import { Select } from './kit/choices.tsx';
import { usePageFlag } from './kit/page-flag.ts';
import { useApp, useStore, useWords } from './use-store.ts';

export function PlaybackBar(): VNode | null {
  const t = useWords();
  const app = useApp();
  const playback = useStore(({ mode }) => playbackOf(mode));
  const tab = useStore(({ mode }) => tabOf(mode));
  const embedded = useStore((state) => state.embedded);
  // Only a narrow screen folds the rarer controls away, and the legend with them.
  const [unfolded, setUnfolded] = useState(false);
  usePageFlag('data-more-controls', unfolded);
  if (!playback) return null;
  const offerFiles = (): void => {
    stepBy(app, 0);
    openDialog(app, { kind: 'take-away' });
  };
  const { position, length, playing, speed } = playback;
  const over = position === length;
  const speeds = speedsFor(playback).map((each) => ({
    id: String(each),
    title: t.playback.perSecond(each),
  }));
  return (
    <div class="bar-row playback-bar" role="group" aria-label={t.playback.title}>
      <div class="transport">
        <IconButton
          label={t.playback.back}
          icon="back"
          disabled={position === 0}
          onClick={() => stepBy(app, -1)}
        />
        <IconButton
          label={playing ? t.playback.pause : over ? t.playback.replay : t.playback.play}
          icon={playing ? 'pause' : over ? 'restart' : 'play'}
          onClick={() => togglePlaying(app)}
        />
        <IconButton
          label={t.playback.forward}
          icon="forward"
          disabled={over}
          onClick={() => stepBy(app, 1)}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label={t.playback.step}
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
      <span class="more-button">
        <IconButton
          label={t.playback.more}
          icon="more"
          expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </span>
      <div class="more-controls">
        <IconButton
          label={t.playback.end}
          icon="end"
          disabled={over}
          onClick={() => seek(app, length)}
        />
        {tab === 'learn' && backtracks(playback) && (
          <Button
            label={t.playback.backtrack}
            icon="backtrack"
            bare="narrow"
            disabled={over}
            onClick={() => skipToBacktrack(app)}
          />
        )}
        <Select
          label={t.playback.speed}
          hideLabel
          choices={speeds}
          chosen={String(speed)}
          onChoose={(id) => setSpeed(app, Number(id))}
        />
        {!embedded && (
          <IconButton label={t.takeAway.save} icon="save" look="quiet" onClick={offerFiles} />
        )}
      </div>
      {tab === 'play' && (
        <Button
          label={t.playback.leave}
          icon="close"
          bare="narrow"
          onClick={() => leaveSolve(app)}
        />
      )}
    </div>
  );
}
