import { keyInView, mazeKey } from '../../formats/save/key.ts';
import type { MazeRecord } from '../../formats/save/record.ts';
import { viewOption } from '../../game/views.ts';
import type { App } from '../app.ts';
import { noteHelp } from '../help.ts';
import type { Current, Source } from '../state.ts';
import { loadRecord } from '../storage/records.ts';

/**
 * The record of a maze in its view. Each view has its own, but they are views of one maze: whoever
 * has seen the whole of it has had help in fog and inside.
 */
export async function recordsOf(
  app: App,
  { maze, view, daily }: Source,
): Promise<Pick<Current, 'key' | 'record' | 'onMap'>> {
  const { current } = app.getState();
  // Without a recipe, a key costs a pass over the walls.
  const mapKey = mazeKey(maze);
  const [map, ...hidden] = await Promise.all(
    viewOption.choices.map(async (each) => {
      const key = keyInView(mapKey, each);
      return { key, record: await loadRecord(app, key) };
    }),
  );
  if (!view) {
    for (const known of hidden) if (!wasShown(known.record)) noteHelp(app, known);
    return { ...map, onMap: undefined };
  }

  const { key, record } = hidden[viewOption.choices.indexOf(view) - 1];
  const others = [map, ...hidden].filter((each) => each.key !== key);
  const seen =
    current?.key === mapKey || map.record.run || others.some((each) => wasShown(each.record));
  const known = { key, record, onMap: { ...map, daily } };
  if (!seen || wasShown(record)) return known;
  noteHelp(app, known);
  return { ...known, record: { ...record, helped: true } };
}

/** A win ends on the map. */
function wasShown({ first, helped }: MazeRecord): boolean {
  return Boolean(first ?? helped);
}
