import { layOut } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze.ts';
import { readRecipe } from '../../core/recipe.ts';
import type { Scene } from '../../draw/scene.ts';
import { partsOf, recipePart } from '../../formats/link.ts';
import { decodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { unpackMaze } from '../../formats/maze/packed.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MazeJobs } from '../../worker/maze-jobs.ts';
import { spelledOut } from '../address/journey-link.ts';
import type { App } from '../app.ts';
import { Cancelled } from '../job-runner.ts';
import { attemptOf } from '../play/attempt.ts';
import { ownData } from '../storage/own-mazes.ts';
import { runScene } from '../views/scenes.ts';
import { listed, pictureId, type MineItem } from './state.ts';

/** Making a larger maze only to show it an inch wide is not worth the wait. */
const MOST_GENERATED_CELLS = 1024 * 1024;

/** Draws the pictures that the list lacks, from the top, until it closes or is read again. */
export async function drawPictures(app: App): Promise<void> {
  for (let item = nextBare(app); item; item = nextBare(app)) {
    const wanted = item;
    let scene: Scene | null = null;
    try {
      const maze = await app.runners.pictures.run((jobs) => mazeOf(app, jobs, wanted));
      if (maze) scene = sceneOf(maze, item);
    } catch (error) {
      // Opening the maze will say what is wrong with it.
      if (error instanceof Cancelled) return;
    }
    app.setState(({ mine }) => ({
      mine: mine && { ...mine, pictures: new Map(mine.pictures).set(pictureId(wanted), scene) },
    }));
  }
}

function nextBare(app: App): MineItem | undefined {
  const { mine } = app.getState();
  const items = mine ? Object.values(listed(mine)).flat() : [];
  return items.find((item) => !item.deleted && item.plan && !mine?.pictures.has(pictureId(item)));
}

async function mazeOf(
  app: App,
  jobs: Remote<MazeJobs>,
  { own, link, plan }: MineItem,
): Promise<Maze | undefined> {
  const parts = spelledOut(partsOf(link));
  const kept = own?.id ?? parts.kept;
  if (kept) return decodeMaze((await ownData(app, kept)) as MazeData);
  if (parts.maze) return unpackMaze(parts.maze);
  if (!plan || layOut(plan).size > MOST_GENERATED_CELLS) return undefined;
  return decodeMaze(await jobs.generate(readRecipe(recipePart(parts))));
}

/** With the thread of the run in progress, and no more of the maze than its view has shown. */
function sceneOf(maze: Maze, { record, view }: MineItem): Scene {
  const { run, fog } = attemptOf({ maze, record: { run: record.run }, view: view && 'fog' });
  return { ...runScene(run), fog: record.run && fog?.cells };
}
