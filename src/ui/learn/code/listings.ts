import type { ScriptId } from '../../../core/trace/wording.ts';
import type { CodeTab } from '../../../store/learn/state.ts';
import { DRAWING, PROGRAMS, type Anchors, type Program } from './programs.ts';
import { SOURCES } from './sources.ts';

export type Language = Exclude<CodeTab, 'pseudocode'>;

/** A file that shows a script in some language. */
export interface Listing {
  readonly language: Language;
  /** From the root of the repository. */
  readonly path: string;
  /** Whether a row of the file ends the statements of the script's line of this name. */
  readonly ends: (name: string, row: string) => boolean;
  /** For a whole program: what to type to use it. */
  readonly usage?: { readonly command: string; readonly checks: boolean };
}

export type Listings = Partial<Record<Language, Listing>>;

/** A program stays through these phases, so that the tabs do not come and go. */
const CLOSING: readonly ScriptId[] = ['path', 'weave', 'loops', 'openings', 'puzzle'];

/** The files for one of the phases of a trace, which may be a search over states. */
export function listingsOf(
  id: ScriptId,
  phases: readonly ScriptId[],
  overStates = false,
): Listings {
  const source = id === 'path' && overStates ? 'solvers/states/shortest-way' : SOURCES[id];
  if (!source) return {};
  const typescript: Listing = {
    language: 'typescript',
    path: `src/core/${source}.ts`,
    ends: (name, row) => new RegExp(`\\bline\\.${name}\\b`).test(row),
  };
  // A program is a whole algorithm, so none is shown for one that is made of others.
  const [own, borrowed] = phases.filter((each) => !CLOSING.includes(each));
  const program: Program | undefined = PROGRAMS[own];
  if (!program || borrowed) return { typescript };
  const anchors = id === 'path' ? DRAWING : (PROGRAMS[id]?.anchors ?? {});
  return { typescript, ...programListings(program, anchors) };
}

function programListings({ name, solves }: Program, anchors: Anchors): Listings {
  const usage = (run: string, before = ''): Listing['usage'] => ({
    command: before + (solves ? `clew check -- ${run}` : `${run} 12 8`),
    checks: solves,
  });
  const ends =
    (column: 0 | 1): Listing['ends'] =>
    (line, row) =>
      anchors[line] !== undefined && row.includes(anchors[line][column]);
  return {
    c: {
      language: 'c',
      path: `programs/c/${name}.c`,
      ends: ends(0),
      usage: usage('./maze', `cc ${name}.c -o maze\n`),
    },
    python: {
      language: 'python',
      path: `programs/python/${name}.py`,
      ends: ends(1),
      usage: usage(`python3 ${name}.py`),
    },
  };
}
