import { applyEdits, type Edit } from '../../editor/edits.ts';
import { inspect, type Inspection } from '../../editor/inspection.ts';
import { decodeMaze, encodeMaze, type MazeData } from '../../formats/maze/codec.ts';

export function inspectData(data: MazeData): Inspection {
  return inspect(decodeMaze(data));
}

/** Gives nothing where the edit changes nothing. */
export function editData(data: MazeData, edit: Edit): MazeData | undefined {
  const maze = decodeMaze(data);
  const edited = applyEdits(maze, [edit]);
  return edited === maze ? undefined : encodeMaze(edited);
}
