import type { Maze } from '../../core/maze.ts';
import type { RulesId } from '../../core/rules/table.ts';
import { TERRAINS } from '../../core/terrain.ts';
import type { Aim } from '../../draw/aim.ts';
import type { Brush } from '../../editor/brushes.ts';
import type { Inspection } from '../../editor/inspection.ts';
import type { SignUse } from '../../formats/read/text/legend/roles.ts';
import type { Arrow } from '../../game/steering.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { Mix } from '../../print/mix.ts';
import type { WorksheetOptions } from '../../print/options.ts';
import type { PagePreview } from '../../worker/make/worksheets.ts';
import type { ExportOrder } from '../../worker/make/writing.ts';
import type { Source } from '../state.ts';

type Section = 'edit' | 'open' | 'export' | 'worksheet';

/** A text of tiles, and what each of its signs is taken for. */
export interface SignedText {
  readonly source: File | string;
  readonly signs: readonly SignUse[];
}

/** The dialog in which the user says what the signs of a text mean. */
export interface SignsDialog extends SignedText {
  readonly kind: 'signs';
  /** Why Clew asks, unless the user opened the dialog. */
  readonly doubt?: Phrase;
  /** What the signs give. The one before stays until the next has come. */
  readonly outcome?: { readonly maze?: Maze; readonly moves?: number; readonly refusal?: Phrase };
}

/** What the Worksheet section is set to. */
export interface WorksheetChoices extends WorksheetOptions {
  readonly mix?: Mix;
  /** The key of the maze that the mix was chosen for. */
  readonly mixedFor?: string;
  /** The ids of own mazes that follow the generated ones in a book. */
  readonly added?: readonly string[];
  /** True while the paper is typed rather than picked. */
  readonly typesPaper?: boolean;
}

/** What Make keeps while another tab is showing. */
export interface Editor {
  readonly section: Section;
  readonly brush: Brush;
  /** The pair that was picked for new doors, until the next choice of a brush. */
  readonly pair?: number;
  /** What the terrain brush lays. */
  readonly cost: number;
  readonly showPath: boolean;
  /** The mazes that Undo and Redo lead to, nearest last. */
  readonly past: readonly Source[];
  readonly future: readonly Source[];
  /** What the maze was read from, and what the reader had to decide. */
  readonly opened?: {
    readonly name: string | Phrase;
    readonly notes: readonly Phrase[];
    readonly text?: SignedText;
  };
  /** True while the picture lies over the maze. */
  readonly onPicture?: boolean;
  /** How files and pasted text are read. */
  readonly opening: { readonly rules: RulesId | 'none'; readonly costs?: boolean };
  readonly exporting: ExportOrder;
  readonly worksheet: WorksheetChoices;
}

export const NEW_EDITOR: Editor = {
  section: 'edit',
  brush: 'draw',
  cost: TERRAINS.forest,
  showPath: false,
  past: [],
  future: [],
  opening: { rules: 'none' },
  exporting: { format: 'svg', solution: false },
  worksheet: {},
};

/** What stays of the editor for another maze. Nothing that would show its way does. */
export function editorForNext({
  section,
  brush,
  cost,
  opening,
  exporting,
  worksheet,
}: Editor): Editor {
  return {
    ...NEW_EDITOR,
    section,
    brush: brush === 'mask' ? 'draw' : brush,
    cost,
    opening,
    exporting: { ...exporting, solution: false },
    worksheet,
  };
}

export interface Preview extends Partial<PagePreview> {
  /** Why there is no picture. */
  readonly refusal?: Phrase;
}

export interface MakeMode {
  readonly kind: 'make';
  /** The maze with the stroke in hand. */
  readonly draft?: Maze;
  readonly aim?: Aim;
  /** The cell of the start, goal or piece that has been picked up. */
  readonly carried?: number;
  /** The latest inspection, and the maze that it is true of. */
  readonly inspection?: Inspection & { readonly maze: Maze };
  /** The cell that the keys work on, the side that a first press picked, and what they last did. */
  readonly cursor?: number;
  readonly leaning?: Arrow;
  readonly said?: Phrase;
  /** True once there has been a cursor, which the camera must then follow. */
  readonly keyed?: boolean;
  /** What Export or Worksheet would write. */
  readonly preview?: Preview;
}
