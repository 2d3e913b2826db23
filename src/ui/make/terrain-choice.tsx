import type { VNode } from 'preact';
import { idsOf } from '../../core/options.ts';
import { TERRAINS } from '../../core/terrain.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { Choices } from '../kit/choices.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

const COSTS = { ...TERRAINS, ground: 1 };

/** What the terrain brush lays. */
export function TerrainChoice(): VNode {
  const t = useWords();
  const app = useApp();
  const cost = useStore(({ editor }) => editor.cost);
  return (
    <Choices
      label={t.options.terrain.title}
      segmented
      choices={idsOf(COSTS).map((id) => ({
        id,
        title: t.costs.band(t.terrains[id], COSTS[id], COSTS[id]),
      }))}
      chosen={idsOf(COSTS).find((id) => COSTS[id] === cost)}
      onChoose={(id) => changeEditor(app, { cost: COSTS[id] })}
    />
  );
}
