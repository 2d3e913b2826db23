import { mazeKey } from '../../formats/save/key.ts';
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
  const mapKey = mazeKey(maze);
  const map = { key: mapKey, record: await loadRecord(app, mapKey) };
  if (!view) {
    if (current?.onMap?.key === mapKey && !current.record.first) noteHelp(app, current);
    return { ...map, onMap: undefined };
  }

  const third = viewOption.choices.find((each) => each !== 'map' && each !== view);
  const key = mazeKey(maze, view);
  const [record, other] = await Promise.all(
    [key, mazeKey(maze, third)].map((each) => loadRecord(app, each)),
  );
  const seen = current?.key === mapKey || map.record.run || [map.record, other].some(wasShown);
  const known = { key, record, onMap: { ...map, daily } };
  if (!seen || record.first || record.helped) return known;
  noteHelp(app, known);
  return { ...known, record: { ...record, helped: true } };
}

/** A win ends on the map. */
function wasShown({ first, helped }: MazeRecord): boolean {
  return Boolean(first ?? helped);
}
