// Picks a seed for each level of the plan, and writes the table of levels.
import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { plan } from './journey-plan.js';

const { module: clew } = await runnerImport('./scripts/journey-tools.ts', { configFile: false });

const CANDIDATES = { board: 10, maze: 60 };
/** Without the map, exploring should take about this many times the fewest moves. */
const BLIND_DETOUR = 1.4;

/** How much a candidate has of what its level is about. */
function merit(maze, blind) {
  const line = clew.shortestWin(maze);
  const rules = clew.rulesOf(maze);
  if (clew.isOnBoard(maze)) {
    const { ideas, temptations } = clew.judge(maze, rules, line);
    // A way that covers new ground is more fun than one that paces to and fro.
    return (
      2 * ideas +
      temptations / 2 +
      (6 * new Set(line.map((state) => rules.cellOf(state))).size) / line.length
    );
  }
  const { crossings } = maze.grid.plan;
  const cells = line.map((state) => rules.cellOf(state));
  const over = cells.filter((cell) => crossings?.[cell]).length;
  const under = cells
    .slice(1)
    .filter((cell, at) => maze.grid.layout.distance(cell, cells[at]) > 1).length;
  const bridges = 8 * Math.min(over, under, 4);
  if (blind) {
    // Neither a walk straight at the goal nor a lottery.
    const detours = clew
      .explorations(maze)
      .map((moves) => Math.abs(moves / (line.length - 1) - BLIND_DETOUR));
    return (
      bridges + Math.min(clew.difficulty(maze), 20) + line.length / 4 - 40 * Math.max(...detours)
    );
  }
  if (maze.puzzle)
    return (
      bridges +
      10 * maze.puzzle.pieces.length +
      (30 * new Set(cells).size) / cells.length +
      clew.difficulty(maze)
    );
  return bridges + clew.difficulty(maze);
}

/** A maze that one level shows on the map would count as help on another. */
const used = new Set();

function pick(entry) {
  const { pass = 0, ...parts } = Object.fromEntries(new URLSearchParams(entry));
  const { view, ...input } = parts;
  const count = CANDIDATES[['ice', 'minotaur'].includes(input.rules) ? 'board' : 'maze'];
  const candidates = Array.from({ length: count }, (_, at) => {
    const seed = `journey-${at + 1}`;
    const maze = clew.generateMaze(clew.readRecipe({ seed, ...input }));
    const par = clew.parOf(maze, view);
    return {
      recipe: JSON.stringify(maze.recipe),
      link: new URLSearchParams({ seed, ...parts }),
      par,
      merit: merit(maze, view !== undefined),
    };
  });
  const best = candidates
    .filter(({ recipe }) => !used.has(recipe))
    .sort((one, other) => other.merit - one.merit)[pass];
  used.add(best.recipe);
  return best;
}

const rows = plan.map(pick).map(({ link, par }) => `  ['${link}', ${par}],\n`);
writeFileSync(
  'src/game/journey/levels.ts',
  `// Written by \`npm run journey\`. Stars are stored by number, so a released level keeps its place.
export const LEVELS: readonly (readonly [link: string, par: number])[] = [\n${rows.join('')}];\n`,
);
