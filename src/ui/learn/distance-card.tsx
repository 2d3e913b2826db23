import type { VNode } from 'preact';
import { counted } from '../../core/errors.ts';
import { themes } from '../../draw/themes.ts';
import { distanceScale } from '../../draw/tints.ts';
import { placeOf } from '../../game/narration.ts';
import { showLongestPath } from '../../store/learn/lesson.ts';
import type { Distances } from '../../store/learn/state.ts';
import { themeOf } from '../../store/profile.ts';
import { Card, Facts } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore } from '../use-store.ts';

export function DistanceCard({ distances }: { distances: Distances }): VNode {
  const app = useApp();
  const { board, farthest, longest } = distances;
  const longestMoves = counted(Math.max(longest.moves, farthest), 'move');
  const theme = themes[useStore(themeOf)];
  const showLongest = useStore((state) => state.lesson.showLongest);
  return (
    <Card title="Distance map">
      <div class="stack">
        <div class="scale" style={{ '--scale': distanceScale(theme).join() }}>
          <span>0</span>
          <span>{counted(farthest, 'move')}</span>
        </div>
        <Facts
          facts={[
            ['From', placeOf(board.grid, board.head)],
            ['Farthest cell', counted(farthest, 'move')],
            ['Longest path', longest.exact ? longestMoves : `at least ${longestMoves}`],
          ]}
        />
        <Toggle
          label="Show the longest path"
          on={showLongest}
          onChange={(chosen) => showLongestPath(app, chosen)}
        />
      </div>
    </Card>
  );
}
