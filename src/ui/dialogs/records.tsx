import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { idsOf } from '../../core/options.ts';
import { streak } from '../../game/daily.ts';
import { LEVEL_COUNT, MOST_STARS, totalStars } from '../../game/journey/journey.ts';
import { levels } from '../../game/levels.ts';
import { formatTime } from '../../game/time.ts';
import { grouped } from '../../messages/numbers.ts';
import { valueTitle } from '../../messages/titles.ts';
import { today } from '../../store/profile.ts';
import type { Tally } from '../../store/state.ts';
import { countRecords } from '../../store/storage/totals.ts';
import { Facts } from '../kit/card.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

/** What the player has won without help, in every way of playing. */
export function Records(): VNode {
  const t = useWords();
  const app = useApp();
  const { dailies, stars } = useStore((state) => state.profile);
  const totals = useStore(({ dialog }) =>
    dialog?.kind === 'settings' ? dialog.totals : undefined,
  );
  const solved = totals?.reduce((sum, tally) => sum + tally.solved, 0);
  useEffect(() => void countRecords(app), []);
  return (
    <section>
      <h3>{t.settings.records}</h3>
      <Facts
        facts={[
          [t.settings.solved, solved === undefined ? '…' : grouped(solved)],
          [t.settings.streak, t.units.days(streak(dailies, today(app)))],
          [t.journey.stars, t.journey.share(totalStars(stars), MOST_STARS * LEVEL_COUNT)],
        ]}
      />
      {totals && <BestTimes totals={totals} />}
    </section>
  );
}

function BestTimes({ totals }: { totals: readonly Tally[] }): VNode | null {
  const t = useWords();
  const timed = idsOf(levels).filter((level) => totals.some(({ bestTimes }) => level in bestTimes));
  // It would only repeat the count above it.
  if (timed.length === 0 && totals.length < 2) return null;
  return (
    <table class="best-times" aria-label={t.records.bestTimes}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t.records.solved}</th>
          {timed.map((level) => (
            <th key={level} scope="col">
              {t.levels[level]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {totals.map(({ way, solved, bestTimes }) => (
          <tr key={way}>
            <th scope="row">
              {(way || 'none')
                .split(' ')
                .map((part) => valueTitle(t, part))
                .join(' · ')}
            </th>
            <td>{grouped(solved)}</td>
            {timed.map((level) => (
              <td key={level}>
                {bestTimes[level] === undefined ? '–' : formatTime(bestTimes[level])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
