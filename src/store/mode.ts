import type { Recipe } from '../core/recipe.ts';
import type { LevelId } from '../game/levels.ts';
import type { ViewId } from '../game/views.ts';
import type { DistanceMode, LearnMode, Playback } from './learn/state.ts';
import type { MakeMode } from './make/state.ts';
import type { PictureMode } from './picture/state.ts';
import type { PlayMode, SolveMode, WonMode } from './play/state.ts';

export const TABS = ['play', 'learn', 'make'] as const;
export type Tab = (typeof TABS)[number];

/** What was asked for, as far as it is known yet. */
export interface Order {
  readonly recipe?: Recipe;
  /** The settings, while a level has yet to pick a seed and a size for them. */
  readonly settings?: Recipe;
  readonly level?: LevelId;
  readonly view?: ViewId;
}

/** Another maze is on its way, and nothing begins on the old one. */
interface OpeningMode {
  readonly kind: 'opening';
  /** The tab that it will show on. */
  readonly tab: Tab;
  readonly order: Order;
}

/** What the page is doing, with all that only that needs. */
export type Mode =
  OpeningMode | PlayMode | WonMode | SolveMode | LearnMode | DistanceMode | MakeMode | PictureMode;

export type ModeOf<Kind extends Mode['kind']> = Extract<Mode, { kind: Kind }>;

const TAB_OF = {
  play: 'play',
  won: 'play',
  solve: 'play',
  learn: 'learn',
  distance: 'learn',
  make: 'make',
  picture: 'make',
} as const;

export function tabOf(mode: Mode): Tab {
  return mode.kind === 'opening' ? mode.tab : TAB_OF[mode.kind];
}

/** The mode, if it is of a kind. */
export function modeIf<Kind extends Mode['kind']>(
  kind: Kind,
  mode: Mode,
): ModeOf<Kind> | undefined {
  return mode.kind === kind ? (mode as ModeOf<Kind>) : undefined;
}

export function playbackOf(mode: Mode): Playback | undefined {
  return mode.kind === 'solve' || mode.kind === 'learn' ? mode.playback : undefined;
}
