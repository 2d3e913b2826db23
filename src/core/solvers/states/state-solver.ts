import type { Random } from '../../random.ts';
import type { Rules } from '../../rules/rules.ts';
import type { StateTree } from '../../rules/state-tree.ts';
import type { Script, Tracer } from '../../trace/script.ts';

/** The node of the state that a search starts from. */
export const ROOT = 0;

/** What a search over states works on. Its steps name nodes of the tree, in place of cells. */
export interface StateSearch {
  readonly rules: Rules;
  /** Holds only the state to start from, as `ROOT`. */
  readonly tree: StateTree;
  readonly random: Random;
  readonly trace?: Tracer;
}

export interface Found {
  /** The node that wins, or `NO_NODE`. */
  readonly node: number;
  /** The most states that waited at once. */
  readonly peak: number;
}

/** The form that a solver takes under rules. */
export interface StateSolver {
  readonly script: Script;
  search(search: StateSearch): Found;
}
