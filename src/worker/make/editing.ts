import { reworked, type Rework } from '../../editor/rework.ts';
import { inspect, type Inspection } from '../../editor/inspection.ts';
import { decodeMaze, encodeMaze, type MazeData } from '../../formats/maze/codec.ts';

export function inspectData(data: MazeData): Inspection {
  return inspect(decodeMaze(data));
}

/** Gives nothing where the edit changes nothing. */
export function editData(data: MazeData, rework: Rework): MazeData | undefined {
  const maze = decodeMaze(data);
  const edited = reworked(maze, rework);
  return edited === maze ? undefined : encodeMaze(edited);
}
