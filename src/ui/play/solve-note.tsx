import type { VNode } from 'preact';
import { modeIf } from '../../store/mode.ts';
import { showShortestWay } from '../../store/play/aids.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

/** What Solve is doing with a puzzle and, once it is done, the offer of a shorter way. */
export function SolveNote(): VNode | null {
  const t = useWords();
  const app = useApp();
  const mode = useStore((state) => modeIf('solve', state.mode));
  if (!mode?.playback.tracks[0].maze.puzzle) return null;
  const { tracks, position, length } = mode.playback;
  const moves = tracks[0].search?.moves ?? undefined;
  const over = position === length;
  let text = t.solving.searching;
  if (moves === undefined) text = over ? t.solving.hopeless : text;
  else if (mode.shortest)
    text = t.solving[tracks[0].lead?.length ? 'shortestOn' : 'shortest'](moves);
  else if (over) text = t.solving.found(moves);
  return (
    <div class="solve-note">
      <p role="status">{text}</p>
      {over && moves !== undefined && !mode.shortest && (
        <Button label={t.solving.offer} onClick={() => showShortestWay(app)} />
      )}
    </div>
  );
}
