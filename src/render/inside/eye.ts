import { between } from '../../core/grid/geometry.ts';
import { cellOfRoom, type Room, type Rooms } from '../../draw/inside/rooms.ts';
import type { Eye } from '../../draw/inside/sight.ts';
import type { Walker } from './walker.ts';

const HEIGHT = 0.5;
/** The eye stays this far behind the body, from where the gaps to both sides of a cell show. */
const BEHIND = 0.42;
const BRIDGE_RISE = 0.14;

/** The room that a walker is in, and its eye, which leans forward by `lean`. */
export function eyeOf(rooms: Rooms, walker: Walker, lean = 0): { room: Room; eye: Eye } {
  const { layout } = rooms.maze.grid;
  const { angle, waypoints, route } = walker;
  let body = { room: route[0], place: waypoints[0] };
  for (const point of waypoints.slice(1)) body = rooms.travel(body.room, body.place, point);
  const { x, y } = body.place;
  const back = BEHIND - lean;
  const head = rooms.travel(body.room, body.place, {
    x: x - back * Math.cos(angle),
    y: y - back * Math.sin(angle),
  });
  // From the very line between two rooms, neither would show.
  const place = between(head.place, layout.centre(cellOfRoom(head.room)), 0.002);
  const rise = route.slice(0, 2).reduce((sum, cell) => {
    const centre = layout.centre(cell);
    return (
      sum + (rooms.isBridge(cell) ? Math.max(0, 1 - Math.hypot(centre.x - x, centre.y - y)) : 0)
    );
  }, 0);
  return {
    room: body.room,
    eye: { ...place, room: head.room, angle, height: HEIGHT + BRIDGE_RISE * rise },
  };
}
