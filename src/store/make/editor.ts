import type { Maze } from '../../core/maze.ts';
import { ruleSets } from '../../core/rules/table.ts';
import { SLICE_CELLS } from '../../core/slices.ts';
import { brushRefusal, type Brush } from '../../editor/brushes.ts';
import { applyEdits } from '../../editor/edits.ts';
import { cellsAtSize, sameSize, type Size } from '../../editor/resize.ts';
import { reworked, type Rework } from '../../editor/rework.ts';
import { choiceRefusal, type RulesChoice } from '../../editor/rules.ts';
import { decodeMaze, encodeMaze } from '../../formats/maze/codec.ts';
import { keyOnMap, mazeKey } from '../../formats/save/key.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { updateCurrent, updateMode, type App } from '../app.ts';
import { show } from '../help.ts';
import { lessonOfField } from '../learn/ready-lessons.ts';
import { arrive, staged, whileOpening } from '../mazes/opening.ts';
import { closeDialog, dismissError, notify, reportFailure } from '../messages.ts';
import { Keeper, ownSource } from '../mine/keeper.ts';
import { modeIf } from '../mode.ts';
import { refreshRecord } from '../play/other-tabs.ts';
import { betweenFrames } from '../between-frames.ts';
import type { Current, Known, Source, State } from '../state.ts';
import { showTab } from '../tabs.ts';
import { keepDesk } from './desk.ts';
import { QUICK_CELLS, refreshBrush, refreshMake } from './refresh.ts';
import type { Editor, MakeMode } from './state.ts';

/** Undo keeps whole mazes, as many as have this many cells between them. */
const REMEMBERED_CELLS = 2 ** 27;
const MOST_STEPS = 1000;

const LABELS = {
  blank: say.busy.clearing(),
  connect: say.busy.connecting(),
  resize: say.editor.resizing(),
};

/** The maze that may be edited now, if any. */
export function editable({ mode, current }: State): Maze | undefined {
  return mode.kind === 'make' ? current?.maze : undefined;
}

/** Changes the section, or a setting of one. */
export function changeEditor(app: App, changes: Partial<Editor>): void {
  keepDesk(app);
  show(app, { editor: { ...app.getState().editor, ...changes }, error: undefined }, () =>
    refreshMake(app),
  );
}

/** Goes back from playing a drawing to its brushes. */
export function keepEditing(app: App): void {
  closeDialog(app);
  changeEditor(app, { section: 'edit' });
  showTab(app, 'make');
}

export function chooseBrush(app: App, brush: Brush): void {
  const maze = editable(app.getState());
  const refusal = maze && brushRefusal(brush, maze.grid);
  if (refusal) return notify(app, refusal);
  app.setState(({ editor }) => ({ editor: { ...editor, brush, pair: undefined } }));
  putBack(app);
  refreshBrush(app);
}

/** Leaves what was picked up where it is. */
export function putBack(app: App): void {
  updateMode(app, 'make', { said: undefined, carried: undefined });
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

/** Moves the keys' cursor, and says what they did. */
export function setCursor(app: App, keys: Pick<MakeMode, 'cursor' | 'leaning' | 'said'>): void {
  updateMode(app, 'make', keys.cursor === undefined ? keys : { ...keys, keyed: true });
}

/** An edit that goes over the whole maze. A blank one is a new drawing, and the old one is kept. */
export async function rework(app: App, does: Rework['does'], wanted?: Size): Promise<void> {
  const maze = editable(app.getState());
  if (!maze) return;
  const { columns, rows } = wanted ?? maze.grid.plan;
  const order = { does, size: { columns, rows } };
  const finish = (edited: Maze): void => {
    if (edited !== maze) commit(app, edited, does === 'blank');
  };
  dismissError(app);
  try {
    if (Math.max(maze.grid.size, cellsAtSize(maze, order.size)) <= QUICK_CELLS) {
      finish(reworked(maze, order));
      return refreshMake(app);
    }
    const data = await whileOpening(
      app,
      {},
      {
        label: LABELS[does],
        runner: app.runners.make,
        job: (jobs) => jobs.edit(encodeMaze(maze), order),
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
  const steps = { [from]: editor[from].slice(0, -1), [to]: [...editor[to], undoStepOf(current)] };
  // Another drawing's path must not show unasked, since that would count as help.
  const showPath = editor.showPath && next.keeper === current.keeper && steps.past.length > 0;
  replaceMaze(app, next, { ...steps, showPath });
  setCursor(app, { said });
  refreshMake(app);
}

/** Makes an edited maze one step of the history, and a maze of the player's own. */
export function commit(app: App, maze: Maze, blank = false): void {
  const { editor, current, historyStep, lesson } = app.getState();
  if (!current) return;
  const keeper =
    (!blank && current.keeper) ||
    new Keeper(app, blank ? say.mazes.drawing() : editedName(current, lesson), { drawn: true });
  const steps = Math.min(MOST_STEPS, Math.ceil(REMEMBERED_CELLS / maze.grid.size));
  const past = [...editor.past, undoStepOf(current)].slice(-steps);
  // The first edit leaves the original one step back in the history. A drawing has none.
  const first = editor.past.length + editor.future.length === 0;
  if (first && (blank || !current.own?.drawn)) app.setState({ historyStep: historyStep + 1 });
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

function editedName({ maze, packed }: Current, lesson: State['lesson']): Phrase {
  const ready = lesson.ready ?? (packed && lessonOfField(maze));
  const title = ready ? say.readyLessons[ready].title() : maze.recipe?.seed;
  return say.mazes.edited(title ?? say.mazes.any());
}

/** Puts another form of the same maze on the stage, and under Mine. */
function replaceMaze(app: App, source: Source, changes: Partial<Editor>): void {
  const state = app.getState();
  const { maze, keeper } = source;
  // A huge maze's key takes a few frames. Make can wait for it, since nothing is played there.
  const waits = state.mode.kind === 'make' && !maze.recipe && maze.grid.size > SLICE_CELLS;
  const key = waits ? '' : mazeKey(maze);
  // At another size, the same ids are other cells.
  const resized = !sameSize(maze.grid.plan, state.current!.maze.grid.plan);
  const stale = resized && { inspection: undefined, cursor: undefined };
  updateMode(app, 'make', { ...stale, carried: undefined, aim: undefined });
  app.setState({
    ...staged({ ...source, key, record: {} }, state.current!.serial),
    editor: { ...state.editor, ...changes },
    bookmark: { ...state.bookmark, step: 0 },
    lesson: { ...state.lesson, from: undefined },
  });
  const keyed = waits ? betweenFrames(app, keyOnMap(maze)) : Promise.resolve(key);
  keeper?.save(maze, keyed);
  void keyed.then((found) => {
    if (app.getState().current?.maze !== maze) return undefined;
    if (app.getState().current?.key === '') updateCurrent(app, { key: found });
    return refreshRecord(app);
  });
}

function undoStepOf({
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

export function draftOf(app: App): Maze | undefined {
  return modeIf('make', app.getState().mode)?.draft;
}
