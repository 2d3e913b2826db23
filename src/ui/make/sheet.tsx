import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LONGEST_SIDE } from '../../core/grid/layout.ts';
import { shapes } from '../../core/grid/shapes.ts';
import type { Maze } from '../../core/maze.ts';
import { sameSize, type Size } from '../../editor/resize.ts';
import type { Rework } from '../../editor/rework.ts';
import { rework } from '../../store/make/editor.ts';
import { modeIf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { scrollBack } from './scroll-back.ts';

/** The size of the drawing, and what changes the whole of it. */
export function Sheet({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const connected = useStore(({ mode }) => modeIf('make', mode)?.inspection?.cutOff === 0);
  const { plan } = maze.grid;
  const { round } = shapes[plan.shape];
  const present = { columns: `${plan.columns}`, rows: `${plan.rows}` };
  const [typed, setTyped] = useState(present);
  useLayoutEffect(() => setTyped(present), [plan.columns, plan.rows]);
  const size = { columns: Number(round ? typed.rows : typed.columns), rows: Number(typed.rows) };
  const reworkSheet = (does: Rework['does'], wanted?: Size): unknown =>
    rework(app, does, wanted).then(scrollBack);
  const resize = (): unknown => reworkSheet('resize', size);
  const field = (side: 'columns' | 'rows', label: string): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={1}
        max={LONGEST_SIDE}
        value={typed[side]}
        onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
        onKeyDown={({ key }) => key === 'Enter' && resize()}
      />
    </label>
  );
  return (
    <>
      <div class="sheet-size">
        {!round && field('columns', t.sketchpad.columns)}
        {field('rows', round ? t.sketchpad.rings : t.sketchpad.rows)}
        <Button label={t.sketchpad.resize} disabled={sameSize(plan, size)} onClick={resize} />
      </div>
      <div class="button-row">
        <Button label={t.sketchpad.blank} onClick={() => reworkSheet('blank', size)} />
        <Button
          label={t.sketchpad.connect}
          title={t.sketchpad.connectHelp}
          disabled={connected}
          onClick={() => reworkSheet('connect')}
        />
      </div>
    </>
  );
}
