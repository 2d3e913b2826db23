import type { Point } from '../../core/grid/geometry.ts';
import type { Maze } from '../../core/maze.ts';
import { ruleSets } from '../../core/rules/table.ts';
import {
  beginStroke,
  brushInUse,
  brushRefusal,
  type Brush,
  type Stroke,
} from '../../editor/brushes.ts';
import { applyEdits, type Edit } from '../../editor/edits.ts';
import { choiceRefusal, type RulesChoice } from '../../editor/rules.ts';
import { decodeMaze, encodeMaze } from '../../formats/maze/codec.ts';
import { mazeKey } from '../../formats/save/key.ts';
import { nameOf } from '../../game/puzzle-words.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { show } from '../help.ts';
import { arrive, staged, whileOpening } from '../mazes/opening.ts';
import { notify, reportFailure } from '../messages.ts';
import { Keeper, ownSource } from '../mine/keeper.ts';
import { modeIf } from '../mode.ts';
import { refreshRecord } from '../play/other-tabs.ts';
import type { Current, Known, Source, State } from '../state.ts';
import { isQuick, refreshMake } from './refresh.ts';
import type { Editor, MakeMode } from './state.ts';

/** Undo keeps whole mazes, as many as have this many cells between them. */
const REMEMBERED_CELLS = 2 ** 27;
const MOST_STEPS = 1000;

/** The maze that may be edited now, if any. */
export function editable({ mode, current }: State): Maze | undefined {
  return mode.kind === 'make' ? current?.maze : undefined;
}

/** Changes the section, or a setting of one. */
export function changeEditor(app: App, changes: Partial<Editor>): void {
  show(app, { editor: { ...app.getState().editor, ...changes }, error: undefined }, () =>
    refreshMake(app),
  );
}

export function chooseBrush(app: App, brush: Brush): void {
  const maze = editable(app.getState());
  const refusal = maze && brushRefusal(brush, maze.grid);
  if (refusal) return notify(app, refusal);
  app.setState(({ editor }) => ({ editor: { ...editor, brush, pair: undefined } }));
  setCursor(app, { said: undefined });
}

/** Puts the maze under other rules, as one edit, and takes up the brush of their first piece. */
export function chooseRules(app: App, rules: RulesChoice): void {
  const maze = editable(app.getState());
  if (!maze || draftOf(app)) return;
  const refusal = choiceRefusal(rules, maze);
  if (refusal) return notify(app, refusal);
  const edited = applyEdits(maze, [{ does: 'rules', rules }]);
  if (edited === maze) return;
  commit(app, edited);
  const brush = rules === 'none' ? undefined : ruleSets[rules].pieces.at(0);
  if (brush) chooseBrush(app, brush);
  refreshMake(app);
}

/** Begins a stroke of the brush in use. */
export function pressBrush(app: App, maze: Maze, point: Point): Stroke {
  const { editor } = app.getState();
  const brush = brushInUse(editor.brush, maze);
  const stroke = beginStroke(brush, maze, point, brush === 'terrain' ? editor.cost : editor.pair);
  const pair = stroke.picks;
  if (pair !== undefined) {
    app.setState({ editor: { ...editor, pair } });
    updateMode(app, 'make', { said: say.cursor.picked(nameOf({ kind: 'key', pair })) });
  }
  return stroke;
}

/** Moves the keys' cursor, and says what they did. */
export function setCursor(app: App, keys: Pick<MakeMode, 'cursor' | 'leaning' | 'said'>): void {
  updateMode(app, 'make', keys);
}

/** Shows edits as part of the stroke in hand. */
export function sketch(app: App, edits: readonly Edit[]): void {
  const maze = draftOf(app) ?? editable(app.getState());
  if (!maze || edits.length === 0) return;
  updateMode(app, 'make', { draft: applyEdits(maze, edits) });
  refreshMake(app);
}

/** Makes the stroke in hand one step of the history. False where it changed nothing. */
export function keepSketch(app: App): boolean {
  const draft = draftOf(app);
  const changed = draft !== undefined && draft !== app.getState().current?.maze;
  if (changed) commit(app, draft);
  dropSketch(app);
  return changed;
}

export function dropSketch(app: App): void {
  updateMode(app, 'make', { draft: undefined });
  refreshMake(app);
}

/** An edit that goes over the whole maze. A blank one is a new drawing, and the old one is kept. */
export async function rework(app: App, does: 'blank' | 'connect'): Promise<void> {
  const maze = editable(app.getState());
  if (!maze) return;
  const finish = (edited: Maze): void => {
    if (edited !== maze) commit(app, edited, does === 'blank');
  };
  if (isQuick(maze)) {
    finish(applyEdits(maze, [{ does }]));
    return refreshMake(app);
  }
  try {
    const data = await whileOpening(
      app,
      {},
      {
        label: does === 'blank' ? say.busy.clearing() : say.busy.connecting(),
        runner: app.runners.make,
        job: (jobs) => jobs.edit(encodeMaze(maze), { does }),
      },
    );
    finish(data ? decodeMaze(data) : maze);
    arrive(app);
  } catch (error) {
    reportFailure(app, error);
  }
}

export function undoEdit(app: App): void {
  travel(app, 'past', 'future', say.cursor.undone());
}

export function redoEdit(app: App): void {
  travel(app, 'future', 'past', say.cursor.redone());
}

function travel(app: App, from: 'past' | 'future', to: 'past' | 'future', said: Phrase): void {
  const { editor, current, mode } = app.getState();
  const next = editor[from].at(-1);
  if ((mode.kind !== 'make' && mode.kind !== 'learn') || mode.draft || !current || !next) return;
  if (from === 'past' && next.keeper !== current.keeper) void current.keeper?.discard();
  const steps = { [from]: editor[from].slice(0, -1), [to]: [...editor[to], sourceOf(current)] };
  // Another drawing's path must not show unasked, since that would count as help.
  const showPath = editor.showPath && next.keeper === current.keeper && steps.past.length > 0;
  replaceMaze(app, next, { ...steps, showPath });
  setCursor(app, { said });
  refreshMake(app);
}

/** Makes an edited maze one step of the history, and a maze of the player's own. */
export function commit(app: App, maze: Maze, blank = false): void {
  const { editor, current, historyStep } = app.getState();
  if (!current) return;
  const name = blank
    ? say.mazes.drawing()
    : say.mazes.edited(current.maze.recipe?.seed ?? say.mazes.any());
  const keeper = (!blank && current.keeper) || new Keeper(app, name);
  const steps = Math.min(MOST_STEPS, Math.ceil(REMEMBERED_CELLS / maze.grid.size));
  const past = [...editor.past, sourceOf(current)].slice(-steps);
  // The first edit leaves the original one step back in the history.
  const first = editor.past.length + editor.future.length === 0;
  if (first) app.setState({ historyStep: historyStep + 1 });
  const { key, record, daily, journey }: Known = current.onMap ?? current;
  const unsolved =
    current.maze.recipe && !record.first ? { key, record, daily, journey } : undefined;
  const original = blank ? undefined : (current.original ?? unsolved);
  replaceMaze(
    app,
    { ...ownSource(maze, keeper), original },
    {
      past,
      future: [],
      showPath: blank || editor.showPath,
    },
  );
  setCursor(app, { said: undefined });
}

/** Puts another form of the same maze on the stage, and under Mine. */
function replaceMaze(app: App, source: Source, changes: Partial<Editor>): void {
  const state = app.getState();
  const key = mazeKey(source.maze);
  app.setState({
    ...staged({ ...source, key, record: {} }, state.current!.serial),
    editor: { ...state.editor, ...changes },
    bookmark: { ...state.bookmark, step: 0 },
    lesson: { ...state.lesson, from: undefined },
  });
  void source.keeper?.save(source.maze, key);
  void refreshRecord(app);
}

function sourceOf({
  maze,
  level,
  daily,
  journey,
  view,
  packed,
  keeper,
  original,
}: Current): Source {
  return { maze, level, daily, journey: view ? undefined : journey, packed, keeper, original };
}

function draftOf(app: App): Maze | undefined {
  return modeIf('make', app.getState().mode)?.draft;
}
