import { Grid } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze.ts';
import { idsOf, spelling } from '../../core/options.ts';
import { readRecipe } from '../../core/recipe.ts';
import { readTuning } from '../../core/solvers/tuning.ts';
import { terrainOf, TERRAINS } from '../../core/terrain.ts';
import { partsOf, recipePart, writeLink, type LinkParts } from '../../formats/link.ts';
import { packMaze } from '../../formats/maze/packed.ts';
import { mazeKey } from '../../formats/save/key.ts';
import { readLesson } from '../address/lesson-link.ts';
import { optionsFor, solversOf } from './search-options.ts';
import type { Lesson, ReadyLessonId } from './state.ts';

/** A ready lesson: a link, and for some a field, with `#` for a wall, `f` for forest and `~` for swamp. */
interface ReadyLesson {
  readonly link: string;
  readonly field?: string;
}

const READY_LESSONS: Readonly<Record<ReadyLessonId, ReadyLesson>> = {
  field: {
    link: 'solver=bfs&step=60',
    field: `
      ...........
      ...........
      ...........
      ....S....G.
      ...........
      ...........
      ...........
      ...........`,
  },
  shuffle: { link: 'seed=fox&size=10x7&shuffle=off&watch=generator&step=45' },
  'stack-queue': {
    link: 'seed=fox&size=9x7&algo=prim&loops=50&watch=solvers&compare=dfs,bfs&step=36',
  },
  backtracking: { link: 'seed=elk&size=9x6&solver=dfs&step=13' },
  prim: { link: 'seed=fox&size=11x9&watch=generators&compare=dfs,prim&step=999' },
  division: { link: 'seed=fox&size=12x8&algo=division&watch=generator&step=30' },
  greedy: {
    link: 'watch=solvers&compare=greedy,astar&step=999',
    field: `
      ...........
      ...........
      ..###.####.
      ....#....#.
      S...####.#G
      .........#.
      .........#.`,
  },
  swamp: {
    link: 'watch=solvers&compare=bfs,dijkstra&step=999',
    field: `
      ..........
      ....~~~...
      ...~~~~~..
      .S.~~~~~.G
      ...~~~~~..
      ...~~~~...
      ....~~~...`,
  },
  astar: {
    link: 'watch=solvers&compare=dijkstra,astar&step=999',
    field: `
      ..........
      .....#....
      ..S..#..G.
      .....#....
      ....ff....
      ....ff....
      ..........`,
  },
  overweight: {
    link: 'solver=astar&weight=5&step=999',
    field: `
      ..........
      ....fff...
      ...fffff..
      .S.fffff.G
      ...fffff..
      ...ffff...
      ....fff...`,
  },
  island: {
    link: 'solver=wall-follower&step=999',
    field: `
      ###########
      #.........#
      #.........#
      #..##.##..#
      #S.#.G.#..#
      #..#####..#
      #.........#
      ###########`,
  },
};

const COSTS: Readonly<Record<string, number>> = { f: TERRAINS.forest, '~': TERRAINS.swamp };

/** A link's parts over those of the ready lesson that it names. An unknown name is left out. */
export function withReadyLesson({ lesson: name = '', ...parts }: LinkParts): LinkParts {
  const lesson = idsOf(READY_LESSONS).find(
    (id) => spelling(id) === spelling(name.normalize('NFKC')),
  );
  if (!lesson) return { tab: 'learn', ...parts };
  const own = { tab: 'learn', ...parts, lesson };
  // A link that Share wrote has its own maze, and says all that differs from the defaults.
  if (parts.seed ?? parts.maze ?? parts.kept) return own;
  const { link, field } = READY_LESSONS[lesson];
  return { ...partsOf(link), ...(field && { maze: packMaze(mazeOf(field)) }), ...own };
}

let lessonsByKey: Map<string, ReadyLessonId> | undefined;

/** The ready lesson whose field a maze is, unedited. */
export function lessonOfField(maze: Maze): ReadyLessonId | undefined {
  lessonsByKey ??= new Map(
    idsOf(READY_LESSONS).flatMap((id) => {
      const { field } = READY_LESSONS[id];
      return field ? [[mazeKey(mazeOf(field)), id]] : [];
    }),
  );
  return lessonsByKey.get(mazeKey(maze));
}

/** A ready lesson's question and answer hold only for its own maze and settings. */
export function questionHolds(lesson: Lesson, maze: Maze): boolean {
  if (!lesson.ready) return false;
  const { link, field } = READY_LESSONS[lesson.ready];
  const parts = partsOf(link);
  const isOwnMaze = field
    ? lessonOfField(maze) === lesson.ready
    : writeLink(maze.recipe) === writeLink(readRecipe(recipePart(parts)));
  return (
    isOwnMaze && settingsOf(lesson, maze) === settingsOf(readLesson(parts, lesson).lesson, maze)
  );
}

function settingsOf(lesson: Lesson, maze: Maze): string {
  const compared: readonly string[] =
    lesson.watch === 'generators' ? lesson.generators : solversOf(lesson);
  return JSON.stringify([lesson.watch, compared.toSorted(), readTuning(optionsFor(lesson, maze))]);
}

function mazeOf(field: string): Maze {
  const rows = field.trim().split(/\s+/);
  const signs = rows.join('');
  const mask = Uint8Array.from(signs, (sign) => Number(sign !== '#'));
  const grid = new Grid({
    shape: 'square',
    columns: rows[0].length,
    rows: rows.length,
    mask,
    solid: true,
  });
  const costs = Uint16Array.from(signs, (sign) => COSTS[sign] ?? 1);
  return {
    grid,
    passages: grid.openField(),
    start: signs.indexOf('S'),
    goals: [signs.indexOf('G')],
    ...terrainOf(costs),
  };
}
