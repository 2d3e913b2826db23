import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isDrawn } from '../../core/grid/mask-text.ts';
import { commonOptions } from '../../core/recipe.ts';
import type { OwnMaze } from '../../formats/save/own-maze.ts';
import { mixFor } from '../../store/make/mix.ts';
import { otherOwnMazes } from '../../store/make/worksheet.ts';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { useWorksheet } from './worksheet-hooks.ts';

function toggled(list: readonly string[], id: string): string[] {
  return list.includes(id) ? list.filter((each) => each !== id) : [...list, id];
}

/** The shapes, outlines and rules that take turns. Until one is chosen, those of the maze hold. */
export function MixFold(): VNode {
  const t = useWords();
  const [worksheet, change] = useWorksheet();
  const current = useStore((state) => state.current)!;
  const mix = mixFor(worksheet, current);
  const {
    shape = commonOptions.shape.initial,
    mask = '',
    rules = 'none',
  } = current.maze.recipe ?? {};
  const own = { shape: [shape], mask: [mask], rules: [rules] };
  const chosen = {
    shape: mix.shape ?? own.shape,
    mask: mix.mask ?? own.mask,
    rules: mix.rules ?? own.rules,
  };
  const drawn = [...new Set([mask, ...chosen.mask])].filter(isDrawn);
  const choices = {
    shape: choicesOf(t.shapes),
    mask: [
      { id: '', title: t.chooser.noOutline },
      ...drawn.map((id) => ({ id, title: t.chooser.ownOutline })),
      ...choicesOf(t.outlines),
    ],
    rules: choicesOf(t.rules),
  };
  const names = ['shape', 'rules', 'mask'] as const;
  const titles = names.flatMap((name) =>
    choices[name]
      .filter(({ id }) => mix[name]?.includes(id) && id !== '')
      .map(({ title }) => title),
  );
  return (
    <Fold title={t.printDesk.mix} aside={titles.join(' · ')}>
      {names.map((name) => (
        <Choices<string>
          key={name}
          label={t.printDesk[name]}
          choices={choices[name]}
          chosen={chosen[name]}
          onChoose={(id) => {
            const list = toggled(chosen[name], id);
            // What the maze has anyway is no choice, and must not bind the next maze.
            const isOwn = list.length === 1 && list[0] === own[name][0];
            if (list.length === 0) return;
            change({ mix: { ...mix, [name]: isOwn ? undefined : list }, mixedFor: current.key });
          }}
        />
      ))}
      {worksheet.book && <OwnMazes />}
    </Fold>
  );
}

function OwnMazes(): VNode | null {
  const t = useWords();
  const app = useApp();
  const [{ added = [] }, change] = useWorksheet();
  const [mazes, setMazes] = useState<OwnMaze[]>([]);
  useEffect(() => void otherOwnMazes(app).then(setMazes), [app]);
  if (mazes.length === 0) return null;
  return (
    <Choices
      label={t.printDesk.own}
      choices={mazes.map(({ id, name }) => ({ id, title: name }))}
      chosen={added}
      onChoose={(id) => change({ added: toggled(added, id) })}
    />
  );
}
