import type { Grid } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';
import { ruleSets, rulesRefusal, type RulesId } from '../core/rules/table.ts';
import { grouped } from '../messages/numbers.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Draft } from './draft.ts';

export type RulesChoice = RulesId | 'none';

/** Why a maze cannot have some rules, if it cannot, as a sentence for one who is drawing. */
export function choiceRefusal(
  rules: RulesChoice,
  { grid, costs }: Pick<Maze, 'grid' | 'costs'>,
): Phrase | undefined {
  if (rules === 'none') return undefined;
  if (!rulesRefusal(rules, grid)) return costs && say.costs.noRules();
  const { mostCells } = ruleSets[rules];
  return grid.size > mostCells
    ? say.editor.tooLarge(say.rules[rules].title(), grouped(mostCells))
    : say.editor.needsSquares();
}

/** Other rules have other pieces, so the present ones go. */
export function setRules(draft: Draft, rules: RulesChoice): void {
  const grid = draft.unmasked();
  if (rules === (draft.rules ?? 'none') || choiceRefusal(rules, { grid, ...draft.terrain })) return;
  // Where the last key won, a goal takes its place.
  if (draft.goals.length === 0) {
    draft.goals = [draft.pieces.filter(({ kind }) => kind === 'key').at(-1)!.cell];
  }
  draft.rules = rules === 'none' ? undefined : rules;
  draft.pieces = [];
  if (rules === 'minotaur') draft.pieces = [{ kind: 'minotaur', cell: lair(draft, grid), pair: 0 }];
}

/** The free cell that is farthest from both ends. He takes the goal where there is no other. */
function lair(draft: Draft, { layout, size }: Grid): number {
  const [goal] = draft.goals;
  let [best, farthest] = [goal, 0];
  for (let cell = 0; cell < size; cell++) {
    const away = layout.distance(cell, draft.start) * layout.distance(cell, goal);
    if (away > farthest && draft.isFree(cell)) [best, farthest] = [cell, away];
  }
  return best;
}
