import type { TerrainId } from '../core/terrain.ts';
import { Mark } from '../core/trace/board.ts';

/** The colours of a maze, as `#rrggbb`. */
export interface Theme {
  readonly paper: string;
  readonly wall: string;
  readonly thread: string;
  readonly goal: string;
  /** The dots along abandoned branches, and the small signs on marked cells. */
  readonly trail: string;
  /** A second line beside the thread: a ghost, a hint, the shortest path. */
  readonly guide: string;
  /** Cells that are not carved yet, or hidden in fog. */
  readonly rock: string;
  /** The wash under a thread that has reached the goal. */
  readonly found: string;
  readonly washes: Readonly<Record<Exclude<Mark, typeof Mark.None | typeof Mark.Thread>, string>>;
  /** The floor of a puzzle on ice. */
  readonly ice: string;
  /** The ink of each kind of terrain. Its wash is that ink, thinned with paper. */
  readonly terrains: Readonly<Record<TerrainId | 'rough', string>>;
  /** A colour for each pair of key and door. */
  readonly pairs: readonly string[];
  /** Walls as thick square blocks. */
  readonly blocky?: boolean;
}

const light: Theme = {
  paper: '#fffdf8',
  wall: '#20242d',
  thread: '#cf382c',
  goal: '#0e7c66',
  trail: '#74869e',
  guide: '#2f62c9',
  rock: '#d9d2c3',
  found: '#fde6d8',
  ice: '#e3f1fa',
  terrains: { forest: '#3f8a1f', swamp: '#7a5a1e', rough: '#8a4a8f' },
  pairs: ['#b97d00', '#5650c8', '#2b8a3e', '#c2388f', '#0b84b8', '#7a4a26'],
  washes: {
    [Mark.Visited]: '#dfe8f3',
    [Mark.Frontier]: '#ffd98a',
    [Mark.OtherVisited]: '#dcefe2',
    [Mark.OtherFrontier]: '#9fdcc0',
    [Mark.Filled]: '#c6cbd4',
    [Mark.Abandoned]: '#e8edf3',
  },
};

const BRIGHT_PAIRS = ['#f2c14e', '#a9a4ff', '#7ddc6f', '#ff8fd0', '#5cd0ff', '#d9a77c'];

const dark: Theme = {
  paper: '#1d212a',
  wall: '#c9cdd6',
  thread: '#ff7a68',
  goal: '#45d3b0',
  trail: '#8093b0',
  guide: '#82b1ff',
  rock: '#0c0e13',
  found: '#412a2c',
  ice: '#1b3140',
  terrains: { forest: '#74c95a', swamp: '#bfaca4', rough: '#c792d9' },
  pairs: BRIGHT_PAIRS,
  washes: {
    [Mark.Visited]: '#29374d',
    [Mark.Frontier]: '#80621c',
    [Mark.OtherVisited]: '#22403a',
    [Mark.OtherFrontier]: '#26735c',
    [Mark.Filled]: '#434956',
    [Mark.Abandoned]: '#252f3f',
  },
};

const contrast: Theme = {
  paper: '#000000',
  wall: '#ffffff',
  thread: '#ffe600',
  goal: '#00ffd0',
  trail: '#b8d4ff',
  guide: '#ff8cf5',
  rock: '#3a3a3a',
  found: '#453d00',
  ice: '#001a2e',
  terrains: { forest: '#5cff5c', swamp: '#ffc48a', rough: '#e6b3ff' },
  pairs: BRIGHT_PAIRS,
  washes: {
    [Mark.Visited]: '#002f75',
    [Mark.Frontier]: '#9c4a00',
    [Mark.OtherVisited]: '#00473a',
    [Mark.OtherFrontier]: '#00806a',
    [Mark.Filled]: '#555555',
    [Mark.Abandoned]: '#00224f',
  },
};

const terminal: Theme = {
  paper: '#040a05',
  wall: '#22b14c',
  thread: '#ffb000',
  goal: '#e6ffe9',
  trail: '#5fd982',
  guide: '#5fe3ff',
  rock: '#0f2a16',
  found: '#382800',
  ice: '#04191c',
  terrains: { forest: '#b4dc46', swamp: '#bfaca4', rough: '#46b4ff' },
  pairs: BRIGHT_PAIRS,
  washes: {
    [Mark.Visited]: '#0d3519',
    [Mark.Frontier]: '#6b5200',
    [Mark.OtherVisited]: '#0b3038',
    [Mark.OtherFrontier]: '#12606e',
    [Mark.Filled]: '#26382b',
    [Mark.Abandoned]: '#0a2412',
  },
  blocky: true,
};

export const themes = { light, dark, contrast, terminal };

export type ThemeId = keyof typeof themes;

/** A theme with the weight of its walls. */
export interface Look {
  readonly theme: Theme;
  /** The thickness of a wall, in the maze's units. */
  readonly wall: number;
  /** The size of a pixel in those units, where edges are to fall between pixels. */
  readonly pixel?: number;
  /** On paper, the thickness of the grid by which open ground is counted. */
  readonly ruling?: number;
}
