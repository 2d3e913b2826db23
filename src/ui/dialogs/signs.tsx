import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Maze } from '../../core/maze.ts';
import { pathBoard } from '../../core/trace/path-board.ts';
import type { SignUse } from '../../formats/read/text/legend/roles.ts';
import { inWords, say } from '../../messages/phrase.ts';
import { openMaze } from '../../store/make/importing.ts';
import { parseOptionsFor, setRole, signsDialogOf } from '../../store/make/signs.ts';
import { Button } from '../kit/button.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { MazePicture } from '../kit/maze-picture.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import './signs.css';

const PREVIEW = { width: 280, height: 160 };
const MOST_PREVIEWED_SIDE = 160;
const MAYBE_COSTS = say.costFiles.maybeCosts('').code;

export function SignsDialog(): VNode | null {
  const t = useWords();
  const app = useApp();
  const dialog = useStore(signsDialogOf);
  if (!dialog) return null;
  const { source, signs, doubt, outcome } = dialog;
  const { maze, moves, refusal } = outcome ?? {};
  return (
    <Dialog title={t.signsDialog.title}>
      {doubt && <p class="muted small">{t.signsDialog.asked}</p>}
      <div class="signs-outcome">
        {maze && <Preview maze={maze} />}
        <p role="status" class="small">
          {refusal && t.text.sentence(inWords(t, refusal))}
          {maze && (moves === undefined ? t.signsDialog.noPath : t.signsDialog.moves(moves))}
        </p>
      </div>
      <ul class="signs">
        {signs.map((use) => (
          <SignRow key={use.sign} {...use} />
        ))}
      </ul>
      <div class="button-row">
        <Button
          label={t.signsDialog.open}
          look="primary"
          disabled={refusal !== undefined}
          onClick={() => openMaze(app, source, parseOptionsFor(app.getState(), dialog))}
        />
        {doubt?.code === MAYBE_COSTS && (
          <Button label={t.costFiles.ask} onClick={() => openMaze(app, source, { costs: true })} />
        )}
      </div>
    </Dialog>
  );
}

function SignRow({ sign, count, role }: SignUse): VNode {
  const { signsDialog: t } = useWords();
  const app = useApp();
  const name = sign === '' ? t.empty : sign.trim() === '' ? t.space : undefined;
  return (
    <li>
      <span class="sign">
        {name ? <i>{name}</i> : <code>{sign}</code>}
        <span class="muted small">{t.count(count)}</span>
      </span>
      <Choices
        label={name ?? sign}
        segmented
        choices={choicesOf(t.roles)}
        chosen={role}
        onChoose={(chosen) => setRole(app, sign, chosen)}
      />
    </li>
  );
}

function Preview({ maze }: { maze: Maze }): VNode | null {
  const t = useWords();
  const scene = useMemo(() => ({ maze, board: pathBoard(maze, [maze.start]) }), [maze]);
  const { columns, rows } = maze.grid.plan;
  if (Math.max(columns, rows) > MOST_PREVIEWED_SIDE) return null;
  return <MazePicture scene={scene} {...PREVIEW} label={t.signsDialog.preview} />;
}
