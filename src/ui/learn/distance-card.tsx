import type { VNode } from 'preact';
import { counted } from '../../core/errors.ts';
import { themes } from '../../draw/themes.ts';
import { distanceScale } from '../../draw/tints.ts';
import { placeOf } from '../../game/narration.ts';
import { showLongestPath } from '../../store/lesson.ts';
import { themeOf } from '../../store/settings.ts';
import type { Distances } from '../../store/state.ts';
import { Card, Facts } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useStore } from '../use-store.ts';

export function DistanceCard({ distances }: { distances: Distances }): VNode {
  const { board, farthest, longestMoves } = distances;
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
            ['Longest path', counted(longestMoves, 'move')],
          ]}
        />
        <Toggle label="Show the longest path" on={showLongest} onChange={showLongestPath} />
      </div>
    </Card>
  );
}
