import type { VNode } from 'preact';
import { Fog } from '../../draw/scene.ts';
import { describeHint, narrate } from '../../game/narration.ts';
import { ARROWS } from '../../game/steering.ts';
import { inWords, say, type Phrase } from '../../messages/phrase.ts';
import { modeIf } from '../../store/mode.ts';
import { facingOf } from '../../store/play/inside.ts';
import { press } from '../../store/play/moves.ts';
import type { Attempt, PlayMode } from '../../store/play/state.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

/** The run in words, with buttons to move by, for those who use a screen reader or switches. */
export function Narrator(): VNode {
  const t = useWords();
  const app = useApp();
  const attempt = useStore((state) => state.attempt);
  const mode = useStore((state) => modeIf('play', state.mode));
  const facing = useStore(facingOf);
  return (
    <div class="narrator">
      <p role="status" aria-label={t.narration.position}>
        {attempt && inWords(t, describe(attempt, mode, facing))}
      </p>
      {ARROWS.map((arrow) => (
        <Button
          key={arrow}
          label={facing === undefined ? t.narration.go(t.directions[arrow]) : t.inside.moves[arrow]}
          onClick={() => press(app, arrow)}
        />
      ))}
    </div>
  );
}

function describe({ run, fog }: Attempt, mode?: PlayMode, facing?: number): Phrase {
  const { bump, leaning, hint } = mode ?? {};
  const parts = [
    bump && (bump.door ? say.pieces.locked() : say.narration.wall()),
    leaning && say.narration.twoWays(say.directions[leaning]()),
    hint && describeHint(run, hint, facing),
    narrate(run, facing, fog && ((cell) => fog.cells[cell] !== Fog.Hidden)),
  ];
  return say.text.sentences(parts.filter((part) => part !== undefined));
}
