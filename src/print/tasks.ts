// What a page says of how to solve its mazes, or of how to read their answers.
import type { Box } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import { needsBoard } from '../core/rules/table.ts';
import { gateOf } from '../draw/gates.ts';
import { writeParagraph, type Drawing } from './drawing.ts';
import type { Worksheet } from './plan.ts';
import type { Task } from './series.ts';
import { drawTerrainLegend } from './terrain-legend.ts';

/** On a narrower page, a rule in one line would be too small to read. */
const ROOM_FOR_A_RULE = 480;
const LEGEND_HEIGHT = 16;

/** The task that a worksheet's mazes share, which its heading then states once. */
export function sharedTask({ settings, frame, series: { samples } }: Worksheet): Task | undefined {
  const [first] = samples;
  const alike = samples.every(
    ({ rules, bands, gathering }) =>
      rules === first.rules && bands === first.bands && !gathering === !first.gathering,
  );
  return alike && !settings.book && frame.right - frame.left >= ROOM_FOR_A_RULE ? first : undefined;
}

export function ruleOf({ worksheet, page }: Drawing, { rules, bands }: Task): string {
  if (!rules) return bands ? worksheet.words.costs.printedAim : '';
  const { printedRules: t, book } = worksheet.words;
  if (page.kind === 'answers' && rules === 'keys') return t.keyOrder;
  if (page.kind === 'answers')
    return !needsBoard(rules) ? '' : rules === 'ice' ? t.slides : t.steps;
  return rules === 'keys' && worksheet.settings.book ? book.keys : t[rules];
}

export function aimOf({ worksheet: { words } }: Drawing, { rules, gathering }: Task): string {
  return rules ? words.printedRules[gathering ? 'toLastKey' : 'toGoal'] : words.worksheet.task;
}

/** The same for one maze, which names only the signs that it has. */
export function aimIn(drawing: Drawing, task: Task, { grid, start, goals }: Maze): string {
  if (task.rules) return aimOf(drawing, task);
  const { book, text } = drawing.worksheet.words;
  const entrance = gateOf(grid, start);
  const hasExit = goals.some((goal) => gateOf(grid, goal, entrance));
  return text.sentences([
    entrance ? book.fromArrow : book.fromDot,
    hasExit ? book.toExit : book.toTarget,
  ]);
}

/** States one maze's task at the top of its slot, and gives the height that this takes. */
export function drawTask(drawing: Drawing, task: Task, slot: Box, aim: string): number {
  const { words } = drawing.worksheet;
  const width = slot.right - slot.left;
  const size = width > 280 ? 9 : 7;
  const parts = [ruleOf(drawing, task), aim];
  // What is said of terrain leads into its legend.
  const text = words.text.sentences((task.bands ? parts.reverse() : parts).filter(Boolean));
  const line = { text, x: slot.left, y: slot.top + size, size };
  const height = writeParagraph(drawing, line, width);
  if (!task.bands) return height;
  const place = { x: slot.left, y: slot.top + height + 11, width };
  drawTerrainLegend(drawing, task.bands, place, size);
  return height + LEGEND_HEIGHT;
}
