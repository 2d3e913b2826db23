import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { choiceRefusal } from '../../editor/rules.ts';
import { inWords } from '../../messages/phrase.ts';
import { chooseRules } from '../../store/make/editor.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { useApp, useWords } from '../use-store.ts';

export function RulesChoice({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const chosen = maze.puzzle?.rules ?? 'none';
  const choices = choicesOf(t.rules).map((choice) => ({
    ...choice,
    refusal: choiceRefusal(choice.id, maze),
  }));
  // Spelt out, since a finger cannot hover over a button for its reason.
  const reasons = new Set(choices.flatMap(({ refusal }) => (refusal ? inWords(t, refusal) : [])));
  const notes = [...(maze.puzzle ? [t.rules[chosen].summary] : []), ...reasons];
  return (
    <>
      <Choices
        label={t.editor.rules}
        segmented
        choices={choices}
        chosen={chosen}
        onChoose={(rules) => chooseRules(app, rules)}
      />
      {notes.length > 0 && <p class="muted small">{t.text.sentences(notes)}</p>}
    </>
  );
}
