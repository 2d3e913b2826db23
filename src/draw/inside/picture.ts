import { gap, type Point } from '../../core/grid/geometry.ts';
import type { Piece } from '../../core/rules/rules.ts';
import type { Theme } from '../themes.ts';
import { drawArch, drawDrop, drawParapet, drawVault } from './bridges.ts';
import { drawCompass } from './compass.ts';
import { drawFigure, type Figure } from './figures.ts';
import { drawFloor, drawGround, drawJoints } from './floor.ts';
import { Lens } from './lens.ts';
import { paletteOf, type Palette } from './palette.ts';
import type { Room, Rooms } from './rooms.ts';
import { look, REACH, type Eye, type Sight } from './sight.ts';
import { drawBeacon, drawSky } from './sky.ts';
import type { Threads } from './threads.ts';
import { distanceTo, drawDoor, drawDoorFrame, drawPost, drawWall, floorOf } from './walls.ts';

/** Sight reaches past the edges of the picture, so that a post slides out of it and does not vanish. */
const MARGIN = 1.15;

/** One moment of a walk through a maze. */
export interface Walk {
  readonly rooms: Rooms;
  readonly eye: Eye;
  /** Where the player stands; the eye is a little behind. */
  readonly room: Room;
  readonly threads: Threads;
  readonly goals: ReadonlySet<number>;
  /** What the compass points to. */
  readonly aim?: Point;
  /** The doors that are still locked, and the keys that still lie. */
  readonly pieces: readonly Piece[];
  /** The Minotaur and a ghost. */
  readonly movers: readonly Figure[];
}

/** What can hide a part of another thing, so that it is drawn from the back to the front. */
interface Thing {
  readonly depth: number;
  readonly draw: () => void;
}

/** Paints a whole canvas with the view from inside. */
export function drawInside(context: CanvasRenderingContext2D, walk: Walk, theme: Theme): void {
  const { rooms, eye, room, threads, goals, aim, pieces, movers } = walk;
  const { maze } = rooms;
  const lens = new Lens(context, eye);
  const palette = paletteOf(theme, maze.puzzle?.rules === 'ice');
  const locked = doorsOf(pieces);
  const sight = look(rooms, eye, (MARGIN * lens.width) / 2 / lens.focal, (each) =>
    locked.has(each),
  );

  drawSky(lens, palette);
  drawGround(lens, palette);
  if (aim) drawBeacon(lens, palette, aim);
  for (const span of sight.spans)
    if (span.side.kind === 'parapet' && !span.over) drawDrop(lens, palette, span);
  drawJoints(lens, palette, sight.spans);
  for (const glimpse of sight.glimpses)
    drawFloor(lens, palette, rooms, glimpse, threads, (cell) => goals.has(cell));
  for (const span of sight.spans) {
    const pair = locked.get(span.side.beyond);
    if (span.side.kind === 'wall') drawWall(lens, palette, maze, span);
    else if (pair !== undefined) drawDoor(lens, palette, span, pair);
  }
  const things = [
    ...postsOf(lens, palette, sight, locked),
    ...buildingsOf(lens, palette, sight, walk),
    ...figuresOf(lens, palette, sight, walk),
  ];
  for (const { draw } of things.sort((one, other) => other.depth - one.depth)) draw();

  // As in fog, the Minotaur shows even through walls: no plan can be made without knowing where he is.
  const minotaur = movers.find(({ kind }) => kind === 'minotaur');
  context.globalAlpha = 0.22;
  if (minotaur) drawFigure(lens, palette, minotaur, 0);
  context.globalAlpha = 1;
  const held = (maze.puzzle?.pieces ?? []).filter(
    (piece) => piece.kind === 'key' && !pieces.includes(piece),
  );
  drawCompass(lens, palette, rooms, {
    room,
    goal: aim,
    minotaur: minotaur?.place,
    held: held.map(({ pair }) => pair),
  });
}

/** By cell: the pair of its door. */
function doorsOf(pieces: readonly Piece[]): Map<number, number> {
  return new Map(
    pieces.filter(({ kind }) => kind === 'door').map(({ cell, pair }) => [cell, pair]),
  );
}

function postsOf(
  lens: Lens,
  palette: Palette,
  { spans }: Sight,
  locked: Map<number, number>,
): Thing[] {
  const posts = new Map<string, Thing>();
  for (const span of spans) {
    const { side, over } = span;
    if (side.kind === 'gap' && !locked.has(side.beyond)) continue;
    for (const [end, corner] of [
      [span.from, side.points[0]],
      [span.to, side.points.at(-1)!],
    ]) {
      const name = `${Math.round(100 * corner.x)},${Math.round(100 * corner.y)}`;
      const shows = gap(corner, end) < 1e-4;
      if (!shows || distanceTo(lens, corner) > REACH || (over && posts.has(name))) continue;
      const draw = (): void => drawPost(lens, palette, corner, floorOf(span));
      // A little nearer than whatever else ends at it.
      const depth = lens.depthOf(corner) - 0.01;
      posts.set(name, { depth, draw: over ? () => lens.within({ ...over, over }, draw) : draw });
    }
  }
  return [...posts.values()];
}

/** The parts of bridges, and the frames of open doors. */
function buildingsOf(lens: Lens, palette: Palette, sight: Sight, { rooms, pieces }: Walk): Thing[] {
  const { grid, puzzle } = rooms.maze;
  const opened = doorsOf((puzzle?.pieces ?? []).filter((piece) => !pieces.includes(piece)));
  const things: Thing[] = [];
  for (const span of sight.spans) {
    const { kind, beyond } = span.side;
    const pair = opened.get(beyond);
    const add = (draw: () => void): void =>
      void things.push({ depth: Math.max(lens.depthOf(span.from), lens.depthOf(span.to)), draw });
    if (kind === 'mouth') add(() => drawArch(lens, palette, span));
    else if (kind === 'parapet') add(() => drawParapet(lens, palette, span));
    else if (kind === 'gap' && pair !== undefined)
      add(() => drawDoorFrame(lens, palette, span, pair));
  }
  for (const glimpse of sight.glimpses.filter(({ room }) => room < 0)) {
    const depth = lens.depthOf(grid.layout.centre(~glimpse.room)) + 0.3;
    things.push({ depth, draw: () => drawVault(lens, palette, rooms, glimpse) });
  }
  return things;
}

function figuresOf(lens: Lens, palette: Palette, { glimpses }: Sight, walk: Walk): Thing[] {
  const { layout } = walk.rooms.maze.grid;
  const standing = (kind: Figure['kind'], cell: number, pair?: number): Figure => ({
    kind,
    pair,
    place: layout.centre(cell),
    cells: [cell],
  });
  const keys = walk.pieces.filter(({ kind }) => kind === 'key');
  const others = [...keys.map(({ cell, pair }) => standing('key', cell, pair)), ...walk.movers];
  return glimpses.flatMap((glimpse) => {
    const figures = others.filter(({ cells }) => cells.includes(glimpse.room));
    if (walk.goals.has(glimpse.room)) figures.push(standing('goal', glimpse.room));
    // Only the Minotaur may fill the picture.
    const shown = figures.filter(({ kind }) => kind === 'minotaur' || glimpse.room !== walk.room);
    return shown.map((figure) => ({
      depth: lens.depthOf(figure.place),
      draw: () => lens.within(glimpse, () => drawFigure(lens, palette, figure, floorOf(glimpse))),
    }));
  });
}
