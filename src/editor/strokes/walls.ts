import { gap, type Point } from '../../core/grid/geometry.ts';
import { NO_CELL } from '../../core/grid/layout.ts';
import { hasSlot } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { least } from '../../core/collections/extremes.ts';
import type { Wall } from '../edits.ts';
import { Match } from './match.ts';
import { gapToLink, Net, type Knot, type Link } from './net.ts';
import type { Stroke } from './stroke.ts';

// In the maze's units.
/** A press that strays no further than this is a tap. */
const TAP_SLOP = 0.35;
/** And it takes a wall no further off than this. */
const TAP_REACH = 0.75;

/** Draws the run of walls that follows the hand, or erases that or a corridor. A tap takes one wall. */
export function wallStroke(maze: Maze, does: 'open' | 'close', press: Point): Stroke {
  const { grid } = maze;
  const { layout } = grid;
  const net = new Net(layout, 'along');
  const erases = does === 'open';
  const counts = ({ wall }: Link): boolean => !erases || stands(maze, wall);
  // A new wall that stops just short of an old one is meant to meet it.
  const endsAt = ({ links }: Knot): boolean => links.some(({ wall }) => stands(maze, wall));
  const along = new Match(net, press, erases ? { takes: counts } : { endsAt });
  const through = erases ? new Match(new Net(layout, 'through'), press) : undefined;
  let dragged = false;

  const tapped = (): Link[] => {
    const near = net.near(press, 2 * net.pitch).flatMap(({ links }) => links);
    const nearest = least(near.filter(counts), (link) => gapToLink(press, link));
    return nearest && gapToLink(press, nearest) < TAP_REACH ? [nearest] : [];
  };
  const followed = (): Link[] => (through ? erased(along, through, counts) : along.links());
  return {
    reach(point) {
      dragged ||= gap(press, point) > TAP_SLOP;
      along.reach(point);
      through?.reach(point);
    },
    edits: () =>
      (dragged ? followed() : tapped())
        .filter(counts)
        .map(({ wall }) => ({ does, ...wall }))
        .filter(({ cell, slot }) => grid.has(cell) && grid.has(layout.neighbour(cell, slot))),
  };
}

/** The eraser takes the path that the hand kept nearer to, and leans to the one that finds walls. */
function erased(along: Match, through: Match, standing: (link: Link) => boolean): Link[] {
  const [rubbed, carved] = [along.links(), through.links()];
  const found = rubbed.filter(standing).length;
  if (found === 0) return carved;
  const leaning = !carved.some(standing) ? 2 : 0.5 + (0.8 * found) / rubbed.length;
  return along.offset(rubbed) < leaning * through.offset(carved) ? rubbed : carved;
}

/** The border counts, so that rubbing at it carves nothing beside it. */
function stands({ grid, passages }: Maze, { cell, slot }: Wall): boolean {
  const other = grid.layout.neighbour(cell, slot);
  if (other === NO_CELL || !hasSlot(passages[cell], slot)) return true;
  // A tunnel leads past the next cell, under its rail.
  return grid.neighbour(cell, slot) !== other;
}
