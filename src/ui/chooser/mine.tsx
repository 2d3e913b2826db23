import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { listMine, openMine, showMore } from '../../store/mine/list.ts';
import { listed, pictureId, type MineItem } from '../../store/mine/state.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { MineRow } from './mine-row.tsx';
import './mine.css';

/** The player's own mazes, and the runs in progress on others. */
export function MineList(): VNode | null {
  const t = useWords();
  const app = useApp();
  const mine = useStore((state) => state.mine);
  const version = useStore(({ current }) => current?.own ?? current?.key);
  const run = useStore(({ current }) => current?.record.run);
  useEffect(() => void openMine(app), []);
  useEffect(() => void (mine && listMine(app)), [version, run]);
  if (!mine) return null;
  const { own, runs } = listed(mine);
  const rows = (items: readonly MineItem[]): VNode[] =>
    items.map((item) => (
      <MineRow key={item.id} item={item} scene={mine.pictures.get(pictureId(item))} />
    ));
  return (
    <>
      <section aria-label={t.mine.own}>
        <h2>{t.mine.own}</h2>
        {own.length > 0 ? (
          <ul class="mine">{rows(own)}</ul>
        ) : (
          <p class="card muted">{t.mine.empty}</p>
        )}
      </section>
      {runs.length > 0 && (
        <section aria-label={t.mine.runs}>
          <h2>{t.mine.runs}</h2>
          <ul class="mine">{rows(runs)}</ul>
        </section>
      )}
      {own.length + runs.length < mine.items.length && (
        <Button label={t.mine.more} onClick={() => showMore(app)} />
      )}
    </>
  );
}
