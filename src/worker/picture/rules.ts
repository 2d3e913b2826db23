import type { RulesId } from '../../core/rules/table.ts';
import { decodeMaze, encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { underRules } from '../../formats/read/read-maze.ts';

/** A picture's maze under the rules that files are opened by. */
export function putUnder(rules: RulesId | 'none', data: MazeData): MazeData {
  return rules === 'none'
    ? data
    : encodeMaze(underRules(rules, { ...decodeMaze(data), notes: [] }));
}
