import { createStore } from 'zustand/vanilla';
import type { Maze } from '../core/maze.ts';
import type { WorksheetOptions } from '../print/options.ts';
import type { Brush } from '../editor/brushes.ts';
import type { Inspection } from '../editor/inspection.ts';
import type { ExportOrder } from '../worker/workshop/writing.ts';

export type Section = 'edit' | 'open' | 'export' | 'worksheet';

export interface Making {
  readonly section: Section;
  readonly brush: Brush;
  /** Unset, the path shows on own mazes only: a generated one may yet be played. */
  readonly showPath?: boolean;

  /** The mazes that Undo and Redo lead to, nearest last. */
  readonly past: readonly Maze[];
  readonly future: readonly Maze[];
  /** The maze with the stroke in hand. */
  readonly draft?: Maze;
  /** The latest inspection, and the maze that it is true of. */
  readonly inspection?: Inspection & { readonly maze: Maze };
  /** The cell that the keys work on, and what they last did. */
  readonly cursor?: number;
  readonly said?: string;
  /** What the maze was read from, and what the reader had to decide. */
  readonly opened?: { readonly name: string; readonly notes: readonly string[] };

  readonly exporting: ExportOrder;
  readonly worksheet: WorksheetOptions;
}

/** The state of the Make tab, which loads with it. */
export const making = createStore<Making>(() => ({
  section: 'edit',
  brush: 'draw',
  past: [],
  future: [],
  exporting: { format: 'svg', solution: false },
  worksheet: {},
}));

/** What belongs to one maze, cleared for the next. */
export const UNEDITED: Partial<Making> = {
  past: [],
  future: [],
  draft: undefined,
  inspection: undefined,
  cursor: undefined,
  said: undefined,
  opened: undefined,
};
