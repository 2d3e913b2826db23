import { choice, type ChoiceOption } from '../core/options.ts';

/** How a maze is seen while it is played. */
export type ViewId = 'map' | 'fog' | 'inside';

export const viewOption: ChoiceOption<ViewId> = choice(['map', 'fog', 'inside']);

/** A view as links, keys and sources hold it: the map goes without saying. */
export function unlessMap(view: ViewId | undefined): ViewId | undefined {
  return view === 'map' ? undefined : view;
}
