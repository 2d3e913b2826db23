import { grouped } from '../numbers.ts';
import { counted } from './grammar.ts';

export const trials = {
  mazes: {
    tiny: 'tiny',
    small: 'small',
    walledIn: 'no path',
    backwards: 'goal above the start',
    row: 'one row',
    column: 'one column',
    loops: 'loops',
    walledInLoops: 'loops and no path',
    anywhere: 'ends anywhere',
    open: 'open ground',
    large: 'large',
    deep: 'deep',
  },
  title: 'A program',
  protocol:
    'runs a solver on a series of mazes, each as tiles on standard input (# wall, S start, E goal). It must print a path, or "no path". The smallest maze that fails is saved.',
  seconds: (initial: number) => `the time that a program has for each maze; default ${initial}`,
  secondsAlone: '--seconds needs a program: clew check -- PROGRAM',
  noProgram: 'name the program after --, as in: clew check -- python3 solver.py',
  ownMaze:
    'a program is run on a fixed series; for a maze of your own, use: PROGRAM < MAZE | clew check MAZE -',
  cannotRun: (program: string) => `cannot run ${program}`,
  needsPath: (program: string) => `${program} is in this folder, so write ./${program}`,
  noShell:
    'no shell reads the line, so give the program and each argument without quotes round them all',
  passed: 'pass',
  failed: 'FAIL',
  row: (result: string, name: string, size: string, finding: string) =>
    `${result}  ${`${name}, ${size}`.padEnd(28)}${finding}`,
  moves: (moves: number) => counted(moves, 'move'),
  longer: (moves: number, fewest: number) =>
    `${counted(moves, 'move')}; valid, but the fewest is ${grouped(fewest)}`,
  noPath: 'no path, rightly',
  tooSlow: (seconds: number) => `still running after ${seconds} s`,
  tooMuch: (megabytes: number) => `printed more than ${megabytes} MB`,
  crashed: (signal: string) => `crashed with ${signal}`,
  ended: (status: number) => `ended with status ${status}`,
  silent: 'printed nothing',
  deepHint:
    'The deep maze has 1001 rows and columns, and a path of half a million moves. A recursion needs a stack of its own for that, and fixed arrays need the room.',
  allPassed: (count: number, longer: number) =>
    `All ${count} mazes pass${longer > 0 ? `, but on ${longer} of them the path is not the shortest` : ''}.`,
  someFailed: (failures: number, count: number, file: string) =>
    `${failures} of ${count} mazes fail. The smallest is saved as ${file}.`,
};
