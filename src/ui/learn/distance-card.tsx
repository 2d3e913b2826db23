import type { VNode } from 'preact';
import { themes } from '../../draw/themes.ts';
import { distanceScale } from '../../draw/tints.ts';
import { placeOf } from '../../game/places.ts';
import { inWords } from '../../messages/phrase.ts';
import { showLongestPath } from '../../store/learn/lesson.ts';
import type { Distances } from '../../store/learn/state.ts';
import { themeOf } from '../../store/profile.ts';
import { Card, Facts } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

export function DistanceCard({ distances }: { distances: Distances }): VNode {
  const t = useWords();
  const app = useApp();
  const { board, farthest, longest } = distances;
  const priced = useStore(({ current }) => current?.maze.costs !== undefined);
  const extent = (priced ? t.costs.total : t.units.moves)(farthest);
  const longestMoves = t.units.moves(Math.max(longest.moves, priced ? 0 : farthest));
  const theme = themes[useStore(themeOf)];
  const showLongest = useStore((state) => state.lesson.showLongest);
  return (
    <Card title={t.learn.distances}>
      <div class="stack">
        <div class="scale" style={{ '--scale': distanceScale(theme).join() }}>
          <span>0</span>
          <span>{extent}</span>
        </div>
        <Facts
          facts={[
            [t.learn.from, inWords(t, placeOf(board.grid, board.head))],
            [t.learn.farthest, extent],
            [t.learn.longest, longest.exact ? longestMoves : t.learn.atLeast(longestMoves)],
          ]}
        />
        <Toggle
          label={t.learn.showLongest}
          on={showLongest}
          onChange={(chosen) => showLongestPath(app, chosen)}
        />
      </div>
    </Card>
  );
}
