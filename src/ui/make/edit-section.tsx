import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { warningColour } from '../../draw/tints.ts';
import { brushInUse, brushRefusal } from '../../editor/brushes.ts';
import { inWords } from '../../messages/phrase.ts';
import { helpWouldCount } from '../../store/help.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { showChooser } from '../../store/messages.ts';
import { OutlinePicker } from '../chooser/outline-picker.tsx';
import { Button } from '../kit/button.tsx';
import { Card, Facts } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Legend } from '../kit/legend.tsx';
import { useApp, useStore, useTheme, useWords } from '../use-store.ts';
import { RulesChoice } from './rules-choice.tsx';
import { Sheet } from './sheet.tsx';
import { TerrainChoice } from './terrain-choice.tsx';

export function EditSection({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const state = useStore(({ editor }) => editor);
  const keeping = useStore(({ current }) => current?.unsaved ?? (current?.own && 'kept'));
  const costly = useStore(helpWouldCount);
  const theme = useTheme();
  const brush = brushInUse(state.brush, maze);
  const { title, help } = t.brushes[brush];
  const noMask = brushRefusal('mask', maze.grid);
  return (
    <>
      {brush === 'terrain' && <TerrainChoice />}
      <div class="card stack">
        <RulesChoice maze={maze} />
        <Sheet maze={maze} />
        <Toggle
          label={costly ? t.editor.showPathAsHelp : t.editor.showPath}
          on={state.showPath}
          onChange={(showPath) => changeEditor(app, { showPath })}
        />
        <Legend
          swatches={[
            {
              name: maze.costs ? t.costs.cheapest : t.editor.shortest,
              colour: theme.guide,
              sign: 'guide',
            },
            { name: t.editor.unreachable, colour: warningColour(theme), sign: 'cross' },
          ]}
        />
      </div>
      <OutlinePicker maze={maze} />
      {keeping && keeping !== 'failed' && (
        <Button
          label={t.editor[keeping]}
          icon="forward"
          look="quiet"
          onClick={() => showChooser(app, 'mine')}
        />
      )}
      <Card title={title}>
        <p>{help}</p>
        <p>{t.sketchpad.dragEnds}</p>
        {noMask && <p class="muted small">{inWords(t, noMask)}</p>}
        <p class="muted small with-touch">{t.editor.fingers}</p>
      </Card>
      <div class="with-keyboard">
        <Card title={t.editor.keys}>
          <Facts
            facts={Object.values(t.editorKeys).map(({ does, keys }) => [does, keys] as const)}
          />
          <p class="muted small">{t.editor.mouse}</p>
        </Card>
      </div>
    </>
  );
}
