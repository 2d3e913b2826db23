import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { choiceRefusal } from '../../editor/rules.ts';
import { chooseRules } from '../../store/make/editor.ts';
import { choicesOf, Select } from '../kit/choices.tsx';
import { useApp, useWords } from '../use-store.ts';

export function RulesChoice({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const chosen = maze.puzzle?.rules ?? 'none';
  const choices = choicesOf(t.rules).map((choice) => ({
    ...choice,
    refusal: choiceRefusal(choice.id, maze),
  }));
  return (
    <>
      <Select
        label={t.editor.rules}
        choices={choices}
        chosen={chosen}
        onChoose={(rules) => chooseRules(app, rules)}
      />
      {maze.puzzle && <p class="muted small">{t.rules[chosen].summary}</p>}
    </>
  );
}
