import type { VNode } from 'preact';
import { generators, type GeneratorId } from '../../core/generators/table.ts';
import type { Maze } from '../../core/maze.ts';
import { refusal } from '../../core/recipe.ts';
import { solverRefusal } from '../../core/solve.ts';
import { solvers, type SolverId } from '../../core/solvers/table.ts';
import { FEWEST_COMPARED, MOST_COMPARED } from '../../store/address/lesson-link.ts';
import { teach } from '../../store/learn/lesson.ts';
import type { Lesson } from '../../store/learn/state.ts';
import { changeRecipe } from '../../store/mazes/recipes.ts';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf, Select, type Choice } from '../kit/choices.tsx';
import { useApp, useStore } from '../use-store.ts';

const LESSONS = choicesOf({
  solver: { title: 'Search' },
  generator: { title: 'Build' },
  solvers: { title: 'Compare' },
  distance: { title: 'Distance' },
});
const CONTESTS = choicesOf({ solvers: { title: 'Solvers' }, generators: { title: 'Generators' } });

export function LessonPicker(): VNode | null {
  const app = useApp();
  const lesson = useStore((state) => state.lesson);
  const maze = useStore((state) => state.current?.maze);
  if (!maze) return null;
  const { watch } = lesson;
  return (
    <>
      <Choices
        label="Watch"
        segmented
        choices={LESSONS}
        chosen={watch === 'generators' ? 'solvers' : watch}
        onChoose={(watch) => teach(app, { watch })}
      />
      {watch === 'solver' && (
        <Described summary={solvers[lesson.solver].summary}>
          <Select
            label="Solver"
            hideLabel
            choices={solverChoices(maze)}
            chosen={lesson.solver}
            onChoose={(solver) => teach(app, { solver })}
          />
        </Described>
      )}
      {watch === 'generator' && maze.recipe && (
        <Described summary={generators[maze.recipe.algo].summary}>
          <Select
            label="Generator"
            hideLabel
            choices={generatorChoices(maze)}
            chosen={maze.recipe.algo}
            onChoose={(algo) => changeRecipe(app, { algo })}
          />
        </Described>
      )}
      {(watch === 'solvers' || watch === 'generators') && (
        <>
          <Choices
            label="Compare"
            segmented
            choices={CONTESTS}
            chosen={watch}
            onChoose={(watch) => teach(app, { watch })}
          />
          <Contestants lesson={lesson} maze={maze} />
        </>
      )}
    </>
  );
}

function Described({ summary, children }: { summary: string; children: VNode }): VNode {
  return (
    <div>
      {children}
      <p class="muted small described">{summary}</p>
    </div>
  );
}

function Contestants({ lesson, maze }: { lesson: Lesson; maze: Maze }): VNode {
  const app = useApp();
  return lesson.watch === 'solvers' ? (
    <Several
      choices={solverChoices(maze)}
      chosen={lesson.solvers}
      onChange={(solvers) => teach(app, { solvers })}
    />
  ) : (
    <Several
      choices={generatorChoices(maze)}
      chosen={lesson.generators}
      onChange={(generators) => teach(app, { generators })}
    />
  );
}

interface SeveralProps<Id extends string> {
  readonly choices: readonly Choice<Id>[];
  readonly chosen: readonly Id[];
  readonly onChange: (chosen: Id[]) => void;
}

/** Picks two to four. One more than that takes the place of the oldest. */
function Several<Id extends string>({ choices, chosen, onChange }: SeveralProps<Id>): VNode {
  const toggle = (id: Id): void => {
    if (!chosen.includes(id)) onChange([...chosen, id].slice(-MOST_COMPARED));
    else if (chosen.length > FEWEST_COMPARED) onChange(chosen.filter((other) => other !== id));
  };
  // One that is chosen can always be dropped, even where this maze refuses it.
  const open = choices.map((choice) =>
    chosen.includes(choice.id) ? { ...choice, refusal: undefined } : choice,
  );
  return (
    <Fold title="Algorithms" aside={`${chosen.length} chosen`}>
      <Choices
        label={`Choose ${FEWEST_COMPARED} to ${MOST_COMPARED}`}
        choices={open}
        chosen={chosen}
        onChoose={toggle}
      />
    </Fold>
  );
}

function solverChoices({ grid }: Maze): Choice<SolverId>[] {
  return choicesOf(solvers).map((choice) => ({
    ...choice,
    refusal: solverRefusal(choice.id, grid.cellCount),
  }));
}

function generatorChoices({ recipe }: Maze): Choice<GeneratorId>[] {
  return choicesOf(generators).map((choice) => ({
    ...choice,
    refusal: recipe && refusal({ ...recipe, algo: choice.id }),
  }));
}
