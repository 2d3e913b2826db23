import { InputError } from '../core/errors.ts';
import type { Point } from '../core/grid/geometry.ts';
import { readOption } from '../core/options.ts';
import { rulesOption } from '../core/rules/table.ts';
import { underRules, type ReadMaze } from '../formats/read/read-maze.ts';
import {
  centreOf,
  middleOf,
  pictureFile,
  pixelAt,
  routeAlong,
  type Ends,
  type Finding,
  type PictureFile,
  type Pixel,
} from '../formats/read/picture/open.ts';
import { isGiven } from '../formats/read/text/legend/roles.ts';
import { drawRoute } from '../formats/write/picture/route.ts';
import { say } from '../messages/phrase.ts';
import { chosenFormat, styleFlagIn } from './exporting.ts';
import { hasFlag, type Arguments } from './flags.ts';
import { Status, tell, type Io } from './io.ts';
import { openOutput } from './output.ts';
import { readPlace, withEnds } from './places.ts';
import { signsIn } from './sign-flags.ts';

/** The flags of a search, which a route through pixels has no use for. */
const SEARCH_FLAGS = ['solver', 'heuristic', 'weight', 'diagonal'];

/** A picture that was read beyond doubt. */
export type Picture = RuledPicture | FreePicture;

interface RuledPicture {
  readonly maze: ReadMaze;
  /** Gives a path as pixels. `drawn` tells that `--out` asked for it on the original, and has it. */
  show(path: readonly number[] | null): Promise<{ route: Pixel[] | null; drawn: boolean }>;
}

interface FreePicture {
  readonly maze?: undefined;
  /** Does all that `clew solve` has left to do, and gives the status. */
  answer(): Promise<number>;
}

/** @throws InputError that names the flags to give, after telling of each doubt. */
export async function readPicture(bytes: Uint8Array, args: Arguments, io: Io): Promise<Picture> {
  const { values, switches } = args;
  if (switches.has('costs')) throw new InputError(say.costFiles.noTable());
  if (isGiven(signsIn(args))) throw new InputError(say.signs.noSigns());
  const file = pictureFile(bytes);
  const ends = { from: givenPixel('from', args), to: givenPixel('to', args) };
  const first = await file.read(ends);
  const rules = readOption('rules', rulesOption, values.rules);
  const needsCells = ['from', 'to'].find((name) => name in values) ?? (rules !== 'none' && 'rules');
  if (needsCells && !first.ruled) throw new InputError(say.pictureCommand.noCells(needsCells));
  // Ends that are given as cells settle the same doubts as pixels do.
  const settles = first.doubts.length > 0 && (values.from ?? values.to) !== undefined;
  const finding = settles ? await file.read(withCells(ends, first, args)) : first;
  checkDoubts(finding, ends, args, io);

  const { ruled, isFlat, notes } = finding;
  if (!ruled) return { answer: () => answerFreely(file, finding, args, io) };
  const maze = underRules(rules === 'none' ? undefined : rules, {
    ...ruled.maze,
    notes: [...notes],
  });
  const isAsRead = !needsCells && !SEARCH_FLAGS.some((name) => hasFlag(args, name));
  const redraws = values.format !== undefined || styleFlagIn(args) !== undefined;
  return {
    maze,
    async show(path) {
      // The reading's own route follows the paper where it is bent.
      const points =
        path && (isAsRead && !isFlat ? finding.route : routeAlong({ ...ruled, maze }, path));
      const drawn = points !== null && !redraws && chosenFormat(args) === 'png';
      if (drawn) await draw(file, points, args, io);
      return { route: points && points.map(pixelAt), drawn };
    },
  };
}

function givenPixel(end: string, { values }: Arguments): Point | undefined {
  const typed = values[`${end}-pixel`];
  if (typed === undefined) return undefined;
  if (end in values) throw new InputError(say.pictureCommand.twoEnds(end));
  return middleOf(readPlace(`--${end}-pixel`, typed));
}

function withCells(ends: Ends, { ruled }: Finding, { values }: Arguments): Ends {
  const { start, goals } = withEnds(ruled!.maze, values.from, values.to);
  return {
    from: values.from === undefined ? ends.from : centreOf(ruled!, start),
    to: values.to === undefined ? ends.to : centreOf(ruled!, goals[0]),
  };
}

function checkDoubts({ doubts, from, to }: Finding, ends: Ends, args: Arguments, io: Io): void {
  if (doubts.length === 0) return;
  for (const doubt of doubts) tell(io, doubt);
  if (!from || !to) throw new InputError(say.pictureCommand.giveEnds());
  if (args.switches.has('despite-doubts')) return;
  const told = (ends.from ?? args.values.from) && (ends.to ?? args.values.to);
  throw new InputError(
    told
      ? say.pictureCommand.stillInDoubt()
      : say.pictureCommand.inDoubt(pixelAt(from).join(), pixelAt(to).join()),
  );
}

async function answerFreely(
  file: PictureFile,
  { from, to, route, notes }: Finding,
  args: Arguments,
  io: Io,
): Promise<number> {
  const exported = hasFlag(args, 'out') || hasFlag(args, 'format');
  if (exported && chosenFormat(args) !== 'png') throw new InputError(say.pictureCommand.onlyPng());
  for (const name of [...SEARCH_FLAGS, styleFlagIn(args)]) {
    if (name && hasFlag(args, name)) tell(io, say.shell.idleFlag(name, say.pictureCommand.free()));
  }
  if (exported) await draw(file, route ?? [], args, io);
  for (const note of notes) tell(io, note);
  const [start, goal] = [from!, to!].map((end) => pixelAt(end).join());
  if (args.switches.has('json')) {
    const answer = { solvable: route !== null, route: route && route.map(pixelAt) };
    io.stdout.write(`${JSON.stringify(answer)}\n`);
  } else {
    tell(io, say.pictureCommand[route ? 'solved' : 'noRoute'](start, goal));
    if (route && !exported) tell(io, say.pictureCommand.seeIt());
  }
  return route ? Status.Done : Status.NoPath;
}

async function draw(
  file: PictureFile,
  route: readonly Point[],
  args: Arguments,
  io: Io,
): Promise<void> {
  await openOutput(args, io, { binary: true }).write([drawRoute(await file.pixels(), route)]);
}
