import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const usage = {
  about: 'Clew makes, solves, plays and prints mazes.',
  general: 'Usage: clew COMMAND [flags]\n       clew COMMAND --help\n       clew --version',
  command: (words: string) => `Usage: clew ${words} [flags]`,
  heading: (title: string) => `${title}:`,
  examples: 'Examples',
  status: 'Exit status: 0 done, 1 no path or a failed check, 2 bad input.',
  format: (title: string, extension: string) => `${title} (.${extension})`,
  commands: 'Commands',
  flags: 'Flags',
  formats: 'Formats (--format)',
  pictureFlags: 'Picture flags',
  recipeFlags: 'Recipe flags',
  generators: 'Generators (--algo), each with its own flags',
  rules: 'Rules (--rules)',
  solvers: 'Solvers (--solver)',
  generate: 'Make a maze, as text, data or a picture.',
  solve: 'Find the way through a maze file.',
  check: 'Check an answer to a maze, or whether a maze is perfect.',
  play: 'Play a maze in the terminal.',
  print: 'Make a PDF of worksheets or a book, with answer keys.',
};

export const formats = {
  ascii: 'ASCII text',
  tiles: 'Text, one character a tile',
  block: 'Text in solid blocks',
  box: 'Text in single lines',
  double: 'Text in double lines',
  json: 'Clew maze file',
  graph: 'Graph of cells and passages',
  svg: 'SVG picture',
  png: 'PNG picture',
  pdf: 'PDF page',
};

export const flags = {
  lang: 'The language of messages and worksheets. Default: en.',
  withDefault: (meaning: string, initial: Value) => `${meaning} Default: ${initial}.`,
  oneOf: (meaning: string, choices: readonly string[]) =>
    `${meaning} One of: ${choices.join(', ')}.`,
  help: 'Show this help.',
  wallColour: 'A CSS name such as navy, or "#rrggbb".',
  paperColour: 'The background. Default: white.',
  threadColour: 'The solution. Default: red.',
  format: (choices: Value) =>
    `Default: as --out's extension says, or else ascii. One of: ${choices}.`,
  solution: 'Show a shortest path, or on terrain a cheapest.',
  out: 'Write to a file rather than to standard output.',
  force: 'Replace that file if it exists.',
  title: 'The heading of every page, or the title of a book.',
  site: 'The address of the game, which a QR code by each maze opens.',
  noAnswers: 'Leave the answer keys out.',
  seed: 'The same seed gives the same maze. Default: a fresh one.',
  size: (most: Value) =>
    `Cells, as 30x20 or 30, up to ${most} a side; on a circle, rings. Default: 10x10.`,
  mask: (choices: Value) => `An outline to fill. One of: ${choices}.`,
  from: 'Start at this column and row, counted from 0.',
  to: 'Finish at this column and row.',
  rules:
    'Read the file as a puzzle. Under keys, @ is the start, a small letter a key and its capital its door; under minotaur, M is the Minotaur. One of: none, keys, ice, minotaur.',
  solver:
    'How the path is found. Default: bfs; dijkstra with terrain or diagonals; astar with --heuristic or --weight.',
  heuristic: 'How astar and greedy estimate. Default: manhattan, or octile with --diagonal.',
  weight: 'What astar multiplies its estimate by, such as 1.5. Default: 1.',
  diagonal: 'Allow diagonal moves on squares, at √2 times the cost, but never round a corner.',
  costs: 'Read a table of numbers as what each tile costs, with 0 for a wall.',
  json: 'Print the result as JSON, in place of the maze.',
};

export const shell = {
  system: (_code: string, reason: string) => reason,
  cannotRead: (file: string) => `cannot read "${file}"`,
  cannotWrite: (file: string) => `cannot write "${file}"`,
  cannotOutput: 'cannot write the output',
  note: (note: string) => `Note: ${note}.`,
  solved: (moves: number, solver: string, cells: number) =>
    `Solved in ${counted(moves, 'move')}; ${solver} visited ${counted(cells, 'cell')}.`,
  solvedAt: (moves: number, cost: number, solver: string, cells: number) =>
    `Solved in ${counted(moves, 'move')} at a cost of ${grouped(cost)}; ${solver} visited ${counted(cells, 'cell')}.`,
  ignoresCosts: (solver: string) => `${solver} ignores costs, so there may be a cheaper path.`,
  maybeCosts: (cause: string) => `${cause}; if the numbers are costs, add --costs`,
  noPath: (solver: string, cells: number) =>
    `No path; ${solver} visited ${counted(cells, 'cell')}.`,
  gaveUp: (solver: string, cells: number, reason: string) =>
    `${solver} visited ${counted(cells, 'cell')} and gave up: ${reason}`,
  step: (solver: string, step: number, steps: number) =>
    `${solver}: step ${grouped(step)} of ${grouped(steps)}`,
  victory: (moves: number, seconds: string, fewest: number) =>
    `You win! Solved in ${counted(moves, 'move')} and ${seconds} s. The shortest way takes ${grouped(fewest)}.`,
  victoryAt: (seconds: string, cost: string) => `You win! Solved in ${seconds} s. ${cost}`,
  playCosts: 'Find the cheapest way. Entering a cell costs its number, or else 1.',
  keys: 'Arrows/WASD move · R solve · Q quit · U undo · N new · Shift+arrow run',
  solvedStates: (moves: number, solver: string, states: number) =>
    `Solved in ${counted(moves, 'move')}; ${solver} visited ${counted(states, 'state')}.`,
  noWin: (solver: string, states: number) =>
    `No path under these rules; ${solver} visited ${counted(states, 'state')}.`,
  moves: (signs: string) => `Moves: ${signs}`,
  maybePuzzle: (cause: string, rules: string) =>
    `${cause}; if this is a puzzle, add --rules ${rules}`,
  textHasNoRules: (rules: string) =>
    `Text does not hold the rules: solve it with --rules ${rules}.`,
  idleChallenge: '--challenge has no effect without --rules, or with --level.',
  caught: 'Caught! U takes your move back, and costs nothing.',
  playRules: {
    keys: 'A small letter is a key, and opens the door of its capital. Reach $.',
    ice: 'You slide until a wall or the goal stops you.',
    minotaur: 'M takes two steps to your one, sideways first. Space waits.',
  },
  seed: (seed: Value) => `Seed: ${seed}`,
  unknownCommand: (known: Value, typed: Value) =>
    `the command must be one of ${known}, not ${typed}`,
  stray: (typed: Value) =>
    `${typed} belongs to no flag; give values as in --size 30x20, in quotes if they have spaces`,
  unknownFlag: (typed: Value, known: Value) => `unknown flag ${typed}; the flags are ${known}`,
  noValue: (flag: Value) => `--${flag} takes no value`,
  needsValue: (flag: Value, value: Value, meaning: Value) =>
    `--${flag} needs a value (${value}): ${meaning}`,
  idleFlag: (flag: Value, on: Value) => `--${flag} has no effect on ${on}.`,
  idleSize: '--size has no effect with --level.',
  otherFormat: (reason: Value, formats: Value) => `${reason}; use --format with one of ${formats}`,
  noPathInFile: 'A maze file holds no path; graph does.',
  foreignFile: (extension: Value, formats: Value) =>
    `cannot write a ${extension} file; --format must be one of ${formats}`,
  noCanvas: (text: Value) =>
    `cannot print ${text} without an optional package: run npm install @napi-rs/canvas, with --global if Clew is installed so`,
  binaryOnTerminal: 'a terminal cannot show this format; add --out FILE, or use a pipe',
  emptyOut: '--out needs the name of a file',
  folder: (file: Value) => `"${file}" is a folder; --out needs a file`,
  exists: (file: Value) => `"${file}" exists; add --force to replace it`,
  notPdf: 'print makes a PDF, so --out should end in .pdf',
  noFile: 'solve needs a file, or - for standard input',
  jsonAndMaze: '--json takes up standard output; add --out FILE for the maze',
  givenEnds: 'Ends given by --from or --to are used instead.',
  badPlace: (flag: Value, typed: Value) =>
    `${flag} must be a column and a row, such as 3,0, not ${typed}`,
  noTerminal: 'play needs a terminal; clew generate writes to a pipe or a file',
};
