// Every export at every size, and long worksheets and books against short ones.
import { best, clew, command, row, time, timeNode } from './measure.js';

const { generate, InputError, solve, toJson, toPdf, toPng, toSvg, toText } = clew;

const SIZES = ['10x10', '100x100', '2x2000', '1000x1000', '4096x4096'];
const MOST_CELLS_REPEATED = 100 * 100;

const writers = {
  text: (maze, path) => toText(maze, { style: 'box', path }),
  json: (maze) => toJson(maze),
  SVG: (maze, path) => toSvg(maze, { path }),
  PNG: (maze, path) => toPng(maze, { path }),
  PDF: (maze, path) => toPdf(maze, { path }),
};

const print = (...flags) =>
  timeNode(1, [command, 'print', '--seed', 'exporting', ...flags, '--out', '-']);
const book = (count, ...flags) => print('--book', '--count', count, ...flags);

export function* headlines() {
  yield row('`clew print` of a book of 100 mazes with answers', book(100) / 1000, { unit: 's' });
}

export async function* details() {
  for (const size of SIZES) {
    const maze = generate({ seed: 'exporting', size });
    const { path } = solve(maze);
    for (const [name, write] of Object.entries(writers)) {
      let outcome = 'with its solution';
      const task = async () => {
        try {
          await write(maze, path);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          outcome = 'refused as too dense';
        }
      };
      const taken = await (maze.grid.size > MOST_CELLS_REPEATED ? time(task) : best(1, task));
      yield row(`${name} of ${size}, ${outcome}`, taken, { unit: 'ms' });
    }
  }

  const [one, hundred] = [1, 100].map((count) => print('--size', 20, '--count', count));
  yield row('clew print with 100 mazes of 20x20, against 1 maze', hundred / one, { atMost: 10 });
  const [short, long] = [50, 500].map((count) => book(count, '--shape', 'square,hex,circle'));
  yield row('clew print with a book of 500 mazes, against one of 50', long / short, { atMost: 12 });
  const puzzles = book(30, '--rules', 'keys,ice,minotaur');
  yield row('clew print with a book of 30 puzzles', puzzles / 1000, { unit: 's' });
}
