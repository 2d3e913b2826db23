import type { LevelId } from '../../game/levels.ts';
import type { App } from '../app.ts';
import type { Tally } from '../state.ts';
import { allRecords } from './records.ts';

/** Adds up all records by their way of playing, for the Settings dialog. */
export async function countRecords(app: App): Promise<void> {
  const byWay = new Map<string, { solved: number; bestTimes: Partial<Record<LevelId, number>> }>();
  for (const { best } of (await allRecords(app)).values()) {
    if (!best) continue;
    const { way = '', level, time } = best;
    const tally = byWay.get(way) ?? { solved: 0, bestTimes: {} };
    byWay.set(way, tally);
    tally.solved++;
    if (level) tally.bestTimes[level] = Math.min(time, tally.bestTimes[level] ?? Infinity);
  }
  const totals: Tally[] = [...byWay.keys()].sort().map((way) => ({ way, ...byWay.get(way)! }));
  if (app.getState().dialog?.kind === 'settings')
    app.setState({ dialog: { kind: 'settings', totals } });
}
