import type { VNode } from 'preact';
import { type GeneratorId } from '../../core/generators/table.ts';
import type { Maze } from '../../core/maze.ts';
import { refusal } from '../../core/recipe.ts';
import { solverRefusal } from '../../core/solve.ts';
import { type SolverId } from '../../core/solvers/table.ts';
import { say } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import { FEWEST_COMPARED, MOST_COMPARED } from '../../store/address/lesson-link.ts';
import { answerOf } from '../../store/learn/kept-answer.ts';
import { teach } from '../../store/learn/lesson.ts';
import { changeRecipe } from '../../store/mazes/recipes.ts';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf, Select, type Choice } from '../kit/choices.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { HandsOn } from './hands-on.tsx';

export function LessonPicker({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const lesson = useStore((state) => state.lesson);
  const answered = useStore((state) => answerOf(state) !== '');
  const { watch } = lesson;
  return (
    <div class="lessons">
      <Choices
        label={t.learn.watch}
        segmented
        choices={choicesOf(t.lessons).map((choice) => ({
          ...choice,
          refusal: choice.id === 'distance' && maze.puzzle ? say.studying.noDistances() : undefined,
        }))}
        chosen={watch === 'generators' ? 'solvers' : watch}
        onChoose={(watch) => teach(app, { watch })}
      />
      {watch === 'solver' && (
        <HandsOn summary={t.solvers[lesson.solver].summary}>
          <Select
            label={t.options.solver.title}
            hideLabel
            choices={solverChoices(t, maze)}
            chosen={lesson.solver}
            onChoose={(solver) => teach(app, { solver })}
          />
        </HandsOn>
      )}
      {watch === 'generator' && maze.recipe && (
        <HandsOn summary={t.generators[maze.recipe.algo].summary}>
          <Select
            label={t.learn.generator}
            hideLabel
            choices={generatorChoices(t, maze)}
            chosen={maze.recipe.algo}
            onChoose={(algo) => changeRecipe(app, { algo })}
          />
        </HandsOn>
      )}
      {(watch === 'solvers' || watch === 'generators') && (
        <>
          <HandsOn>
            <Select
              label={t.lessons.solvers}
              hideLabel
              choices={choicesOf(t.contests)}
              chosen={watch}
              onChoose={(watch) => teach(app, { watch })}
            />
          </HandsOn>
          <Several<SolverId | GeneratorId>
            choices={watch === 'solvers' ? solverChoices(t, maze) : generatorChoices(t, maze)}
            chosen={lesson[watch]}
            onChange={(chosen) => teach(app, { [watch]: chosen })}
          />
          {watch === 'solvers' && answered && (
            <Toggle
              label={t.learn.yours}
              on={lesson.yours === true}
              onChange={(yours) => teach(app, { yours })}
            />
          )}
        </>
      )}
    </div>
  );
}

interface SeveralProps<Id extends string> {
  readonly choices: readonly Choice<Id>[];
  readonly chosen: readonly Id[];
  readonly onChange: (chosen: Id[]) => void;
}

/** Picks two to four. One more than that takes the place of the oldest. */
function Several<Id extends string>({ choices, chosen, onChange }: SeveralProps<Id>): VNode {
  const t = useWords();
  const toggle = (id: Id): void => {
    if (!chosen.includes(id)) onChange([...chosen, id].slice(-MOST_COMPARED));
    else if (chosen.length > FEWEST_COMPARED) onChange(chosen.filter((other) => other !== id));
    else if (choices.some((choice) => choice.id === id && choice.refusal)) {
      // Too few would be left, so the first that this maze takes stands in.
      const spare = choices.find((choice) => !choice.refusal && !chosen.includes(choice.id));
      if (spare) onChange(chosen.map((other) => (other === id ? spare.id : other)));
    }
  };
  // One that is chosen can always be dropped, even where this maze refuses it.
  const open = choices.map((choice) =>
    chosen.includes(choice.id) ? { ...choice, refusal: undefined } : choice,
  );
  return (
    <Fold title={t.learn.algorithms} aside={t.learn.chosen(chosen.length)}>
      <Choices
        label={t.learn.choose(FEWEST_COMPARED, MOST_COMPARED)}
        choices={open}
        chosen={chosen}
        onChoose={toggle}
      />
    </Fold>
  );
}

function solverChoices(t: Words, maze: Maze): Choice<SolverId>[] {
  return choicesOf(t.solvers).map((choice) => ({
    ...choice,
    refusal: solverRefusal(choice.id, maze),
  }));
}

function generatorChoices(t: Words, { recipe }: Maze): Choice<GeneratorId>[] {
  return choicesOf(t.generators).map((choice) => ({
    ...choice,
    refusal: recipe && refusal({ ...recipe, algo: choice.id }),
  }));
}
