import type { Maze } from '../core/maze.ts';
import type { LessonBrush } from '../editor/lesson-brushes.ts';
import { NEW_PROFILE, type Profile } from '../formats/save/profile.ts';
import type { OwnMaze } from '../formats/save/own-maze.ts';
import type { MazeRecord } from '../formats/save/record.ts';
import type { LevelId } from '../game/levels.ts';
import type { ViewId } from '../game/views.ts';
import type { LanguageId } from '../messages/languages.ts';
import type { Phrase } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';
import type { Device, Surroundings } from '../platform/platform.ts';
import type { Calendar } from './calendar.ts';
import type { Answers } from './learn/kept-answer.ts';
import { FIRST_LESSON, type Bookmark, type CodeTab, type Lesson } from './learn/state.ts';
import { NEW_EDITOR, type Editor, type SignsDialog } from './make/state.ts';
import type { Keeper } from './mine/keeper.ts';
import type { Mine } from './mine/state.ts';
import type { Mode } from './mode.ts';
import type { Picture } from './picture/state.ts';
import type { Attempt } from './play/state.ts';

/** A maze, and where it comes from. */
export interface Source {
  readonly maze: Maze;
  /** How it is seen; absent for the map. */
  readonly view?: ViewId;
  /** The level that New maze keeps. */
  readonly level?: LevelId;
  /** The number of the Journey's level that it is. */
  readonly journey?: number;
  /** The date whose daily maze or puzzle this is. */
  readonly daily?: string;
  /** A maze without a recipe as a link holds it, where it fits one. */
  readonly packed?: string;
  /** What keeps a maze without a recipe under Mine. */
  readonly keeper?: Keeper;
  /** The maze that it is an edit of, whose way it would give away. */
  readonly original?: Known;
}

/** What is known about a maze. */
export interface Known {
  readonly key: string;
  readonly record: MazeRecord;
  readonly daily?: string;
  readonly journey?: number;
}

/** The maze on the stage. */
export interface Current extends Source, Known {
  /** Counts the mazes opened. An edit changes the maze but not this. */
  readonly serial: number;
  /** True where the maze really is of its `level`. */
  readonly atLevel: boolean;
  /** In another view: the same maze on the map, whose way would be given away too. */
  readonly onMap?: Known;
  /** Its entry under Mine, once that is stored. */
  readonly own?: OwnMaze;
  readonly unsaved?: Keeper['unsaved'];
}

export interface Busy {
  readonly label: Phrase;
  /** From 0 to 1, once the work has said. */
  readonly progress?: number;
  readonly cancel: () => void;
}

/** What the records of one way of playing come to. */
export interface Tally {
  readonly way: string;
  readonly solved: number;
  readonly bestTimes: Partial<Record<LevelId, number>>;
}

export type Dialog = {
  /** True where it opened as its maze did, without being asked for. */
  readonly withMaze?: boolean;
} & (
  | { readonly kind: 'win' | 'keys' | 'too-large' | 'take-away' | 'embed' }
  | { readonly kind: 'settings'; readonly totals?: readonly Tally[] }
  | { readonly kind: 'copy'; readonly text: string }
  | SignsDialog
  /** Asks before the way through a daily or a level is shown. */
  | { readonly kind: 'help'; readonly proceed: () => void }
);

export type ChooserTab = 'journey' | 'daily' | 'free' | 'mine';

export interface State {
  readonly mode: Mode;

  // What outlasts a change of mode. The first two are absent until the first maze has come.
  readonly current?: Current;
  readonly attempt?: Attempt;
  readonly lesson: Lesson;
  readonly bookmark: Bookmark;
  readonly lessonBrush: LessonBrush;
  readonly answers?: Answers;
  readonly codeTab: CodeTab;
  readonly editor: Editor;
  readonly picture?: Picture;
  readonly profile: Profile;
  /** True once anything has been won since the page was loaded. */
  readonly hasWon?: boolean;
  /** Grows whenever the next address is to be a new entry of the history. */
  readonly historyStep: number;

  // What lies over any mode.
  readonly chooser?: ChooserTab;
  readonly mine?: Mine;
  readonly calendar?: Calendar;
  readonly dialog?: Dialog;
  readonly busy?: Busy;
  /** `typed` marks the refusal of a seed or size that still stands in its field. */
  readonly error?: { readonly phrase: Phrase; readonly typed?: boolean };
  readonly notice?: Phrase;
  readonly cannotSave: boolean;

  /** True under `embed=1`: the page shows only the lesson or the game, and keeps nothing. */
  readonly embedded?: boolean;
  /** The language that the link asked for, until Settings names another. */
  readonly linkLanguage?: LanguageId;
  /** Absent until the first have loaded. Code that loads on demand waits for the rest. */
  readonly words?: Words;
  readonly surroundings: Surroundings;
  /** False while the player steers by touch. */
  readonly usesKeys: boolean;
}

export function initialState(device: Device): State {
  return {
    mode: { kind: 'opening', tab: 'play', order: {} },
    lesson: FIRST_LESSON,
    bookmark: { step: 0 },
    lessonBrush: 'move',
    codeTab: 'pseudocode',
    editor: NEW_EDITOR,
    profile: NEW_PROFILE,
    historyStep: 0,
    cannotSave: false,
    surroundings: device.surroundings(),
    usesKeys: !device.touch,
  };
}
