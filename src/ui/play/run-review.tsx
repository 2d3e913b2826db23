import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { warningColour } from '../../draw/tints.ts';
import { placeOf } from '../../game/places.ts';
import type { Run } from '../../game/run.ts';
import { grouped } from '../../messages/numbers.ts';
import { inWords } from '../../messages/phrase.ts';
import { teach } from '../../store/learn/lesson.ts';
import type { DrawnReview } from '../../store/play/state.ts';
import { runScene } from '../../store/views/scenes.ts';
import { Bar } from '../kit/card.tsx';
import { Icon } from '../kit/icon.tsx';
import { Legend, type Swatch } from '../kit/legend.tsx';
import { MazePicture } from '../kit/maze-picture.tsx';
import { useApp, useTheme, useWords } from '../use-store.ts';

export interface RunReviewProps {
  readonly run: Run;
  readonly review: DrawnReview;
}

/** The route over the shortest path, and how much of the maze it took beside three algorithms. */
export function RunReview({ run, review }: RunReviewProps): VNode {
  const t = useWords();
  const app = useApp();
  const { maze } = run;
  const { drawn, costliest, explored, rivals } = review;
  const theme = useTheme();
  const scene = useMemo(() => ({ ...runScene(run), ...drawn }), [review]);
  const most = Math.max(explored, ...rivals.map((rival) => rival.explored));
  const swatches: Swatch[] = [
    { name: t.review.thread, colour: theme.thread, sign: 'thread' },
    { name: maze.costs ? t.costs.cheapest : t.review.shortest, colour: theme.guide, sign: 'guide' },
  ];
  if (costliest)
    swatches.push({ name: t.review.costliest, colour: warningColour(theme), sign: 'dots' });
  return (
    <div class="review">
      <figure>
        <MazePicture
          scene={scene}
          width={Math.min(340, innerWidth - 72)}
          height={Math.min(240, innerHeight / 4)}
          label={t.review.picture}
        />
        {!maze.puzzle && <Legend swatches={swatches} />}
      </figure>
      <section>
        <h3>{maze.puzzle ? t.review.states : t.review.explored}</h3>
        <div class="explored">
          <span>{t.review.you}</span>
          <Bar share={explored / most} accent />
          <strong>{grouped(explored)}</strong>
        </div>
        {rivals.map(({ solver, explored }) => (
          <button
            key={solver}
            type="button"
            class="button quiet explored"
            title={t.review.watchHelp}
            aria-label={t.review.watch(t.solvers[solver].title, explored)}
            onClick={() => teach(app, { watch: 'solver', solver })}
          >
            <span>{t.solvers[solver].title}</span>
            <Bar share={explored / most} />
            <strong>{grouped(explored)}</strong>
            <Icon name="play" />
          </button>
        ))}
        <p class="muted" hidden={!!maze.puzzle}>
          {costliest
            ? (maze.costs ? t.costs : t.review).costliestAt(
                inWords(t, placeOf(maze.grid, costliest.at)),
                costliest.movesLost,
              )
            : t.review.flawless}
        </p>
      </section>
    </div>
  );
}
