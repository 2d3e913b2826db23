// Writes paths as students' programs print them.
import { shortestPath } from '../core/distances.ts';
import { generate, parseMaze, toText } from '../index.ts';

/** A seeded maze of cells, the same as tiles, and the shortest path of each as `[x, y]`. */
export function sampleMaze(seed, recipe = {}) {
  const cells = generate({
    seed: `check-${seed}`,
    size: `${7 + (seed % 5)}x${6 + (seed % 3)}`,
    ...recipe,
  });
  const text = toText(cells, { style: 'tiles' });
  const tiles = parseMaze(text);
  const placesOf = (maze) => shortestPath(maze).map((cell) => placeIn(maze, cell));
  return { cells, tiles, text, paths: { cells: placesOf(cells), tiles: placesOf(tiles) } };
}

export function placeIn({ grid: { plan } }, cell) {
  return [cell % plan.columns, Math.floor(cell / plan.columns)];
}

const each = (write, separator) => (pairs) => pairs.map(write).join(separator);

export const PAIR_STYLES = {
  arrows: each(([a, b]) => `(${a}, ${b})`, ' -> '),
  unicodeArrows: each(([a, b]) => `(${a},${b})`, '→'),
  json: (pairs) => JSON.stringify(pairs),
  prettyJson: (pairs) => JSON.stringify(pairs, null, 2),
  python: (pairs) => `[${PAIR_STYLES.arrows(pairs).replaceAll(' ->', ',')}]`,
  numpy: each(([a, b]) => `(np.int64(${a}), np.int64(${b}))`, ', '),
  lines: each(([a, b]) => `${a} ${b}`, '\n'),
  counted: (pairs) => `${pairs.length}\n${PAIR_STYLES.lines(pairs)}`,
  csv: (pairs) => `x,y\r\n${pairs.join('\r\n')}`,
  spaced: each(([a, b]) => `${a},${b}`, ' '),
  bareArrows: each(([a, b]) => `${a},${b}`, '->'),
  flat: (pairs) => pairs.flat().join(' '),
  named: each(([a, b]) => `x=${a} y=${b}`, '\n'),
  objects: (pairs) => JSON.stringify(pairs.map(([x, y]) => ({ x, y }))),
  indexed: each(([a, b]) => `maze[${a}][${b}]`, '\n'),
  steps: each(([a, b], at) => `Step ${at + 1}: (${a}, ${b})`, '\n'),
  numbered: each(([a, b], at) => `${at + 1}. ${a},${b}`, '\n'),
  colons: each(([a, b], at) => `${at}: ${a} ${b}`, '\n'),
  table: each(([a, b], at) => `${at}\t${a}\t${b}`, '\n'),
  chinese: each(([a, b], at) => `第${at + 1}步：（${a}，${b}）`, '\n'),
  fromTo: (pairs) => each((to, at) => `Move from (${pairs[at]}) to (${to})`, '\n')(pairs.slice(1)),
};

const spelt = (names, separator) => each((move) => names[move], separator);
const counted = (write, separator) => (moves) =>
  each((run) => write(run.length, Number(run[0])), separator)(moves.join('').match(/(.)\1*/g));
const WORDS = ['up', 'right', 'down', 'left'];

export const MOVE_STYLES = {
  udlr: spelt('URDL', ''),
  small: spelt('urdl', ' '),
  nesw: spelt('NESW', ', '),
  wasd: spelt('wdsa', ''),
  linked: spelt('URDL', ' -> '),
  list: (moves) => JSON.stringify(moves.map((move) => 'URDL'[move])),
  words: spelt(WORDS, '\n'),
  compass: spelt(['North', 'East', 'South', 'West'], ' → '),
  numbered: each((move, at) => `${at + 1}. Go ${WORDS[move]}`, '\n'),
  steps: each((move, at) => `Step ${at + 1}: ${WORDS[move]}`, '\n'),
  chinese: spelt('上右下左', ''),
  arrows: spelt('↑→↓←', ''),
  ascii: spelt('^>v<', ''),
  asciiLines: spelt('^>v<', '\n'),
  countFirst: counted((count, move) => `${count}${'URDL'[move]}`, ' '),
  countLast: counted((count, move) => `${'URDL'[move]}${count}`, ''),
  packed: counted((count, move) => `${count > 1 ? count : ''}${'URDL'[move]}`, ''),
  sentences: counted((count, move) => `Move ${WORDS[move]} ${count} steps`, '\n'),
  stepsFirst: counted((count, move) => `${count} steps ${WORDS[move]}`, ', '),
};

export function movesOf(places) {
  return places.slice(1).map(([x, y], at) => {
    const [across, down] = [x - places[at][0], y - places[at][1]];
    return across === 0 ? 1 + down : 2 - across;
  });
}

export const CHATTER = [
  (answer) => answer,
  (answer) => `Path found:\n${answer}\nLength: 22\n`,
  (answer) =>
    `\ufeffSolving a 21x21 maze...\r\n\r\n${answer}\r\nDone in 0.003 s, visited 57 cells.\r\n`,
  (answer) => `Start: (1, 1)\nGoal: (19, 19)\nFound a path from S to E in 22 steps!\n${answer}`,
  (answer) => `找到路径：\n${answer}\n长度：22`,
];

/** Text in tiles, with signs written over some of them. */
export function drawOn(text, places, sign) {
  const rows = text.split('\n').map((row) => Array.from(row));
  places.forEach(([x, y], at) => (rows[y][x] = typeof sign === 'string' ? sign : sign(at)));
  return rows.map((row) => row.join('')).join('\n');
}
