import { say } from '../../../messages/phrase.ts';
import type { Reading } from '../ends.ts';
import { joinLines, type TextLine } from './lines.ts';

const PAIR = String.raw`["']?\s*[:=]\s*[[({]\s*(?:["']?(\w+)["']?\s*[:=]\s*)?(\d+)\s*,\s*(?:["']?\w+["']?\s*[:=]\s*)?(\d+)\s*[\])}]`;
const START = new RegExp(
  String.raw`\b(?:start|entry|entrance|source)(?:_?(?:pos|position|point))?${PAIR}`,
  'gi',
);
const GOAL = new RegExp(
  String.raw`\b(?:end|goal|exit|finish|target)(?:_?(?:pos|position|point))?${PAIR}`,
  'gi',
);

/**
 * Takes the ends from fields such as `"start": [1, 0]` beside an array that marks none. A bare pair may
 * begin with the row or the column, so it counts only where the floor leaves one choice.
 */
export function withStatedEnds(reading: Reading, lines: readonly TextLine[]): Reading {
  const { grid, marks, notes } = reading;
  if (marks.start !== undefined || marks.goals.length > 0 || !grid.plan.solid) return reading;
  const source = joinLines(lines);
  const stated = [START, GOAL].map((pattern) => [...source.matchAll(pattern)]);
  if (stated.some((found) => found.length !== 1)) return reading;
  const { columns, rows } = grid.plan;
  const choices = [true, false].flatMap((isRowFirst) => {
    const ends = stated.map(([[, name, first, second]]) => {
      const [y, x] = (isRowFirst ? [first, second] : [second, first]).map(Number);
      const fitsName = name === undefined || /^[ry]/i.test(name) === isRowFirst;
      return fitsName && x < columns && y < rows && grid.has(y * columns + x)
        ? y * columns + x
        : -1;
    });
    return ends.includes(-1) || ends[0] === ends[1] ? [] : [ends];
  });
  if (new Set(choices.map(String)).size !== 1) {
    return { ...reading, notes: [...notes, say.impliedEnds.unclear()] };
  }
  const [[start, goal]] = choices;
  return { ...reading, marks: { start, goals: [goal] } };
}
