import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inWords, say } from '../../messages/phrase.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { openMaze } from '../../store/make/importing.ts';
import { askSigns } from '../../store/make/signs.ts';
import { openFile } from '../../store/picture/opening.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { choicesOf, Select } from '../kit/choices.tsx';
import { Toggle } from '../kit/fields.tsx';
import { CameraButton } from '../picture/camera-button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

const EXAMPLES: Partial<Record<string, string>> = {
  none: '#######\n#S  # #\n# #  E#\n#######',
  costs: 'S,8,1\n1,0,3\n1,1,E',
  keys: '#######\n#a @ A#\n# ###$#\n#######',
  ice: '#######\n#S   ##\n## E  #\n#######',
  minotaur: '#######\n#M# S #\n# ###E#\n#######',
};

export function OpenSection(): VNode {
  const t = useWords();
  const app = useApp();
  const opened = useStore(({ editor }) => editor.opened);
  const { rules, costs = false } = useStore(({ editor }) => editor.opening);
  const [text, setText] = useState('');
  return (
    <>
      <div role="status" aria-label={t.opening.title} class={opened ? 'card opened' : 'unseen'}>
        {opened && <strong>{inWords(t, say.opening.opened(opened.name))}</strong>}
        {opened?.notes.map((note) => (
          <p key={note.code} class="muted small">
            {inWords(t, note)}
          </p>
        ))}
      </div>
      {opened?.text && (
        <Button label={t.signsDialog.change} onClick={() => askSigns(app, opened.text!)} />
      )}
      <div class="card stack drop-zone">
        <FileButton label={t.opening.choose} onFile={(chosen) => openFile(app, chosen)} />
        <CameraButton />
        <p class="with-keyboard">{t.opening.drop}</p>
        <p class="muted small">{t.opening.kinds}</p>
      </div>
      <div class="card stack">
        <Select
          label={t.options.rules.title}
          choices={choicesOf(t.rules)}
          chosen={rules}
          onChoose={(id) => changeEditor(app, { opening: { rules: id } })}
        />
        <p class="muted small">{t.puzzleFiles.signs[rules]}</p>
        <Toggle
          label={t.costFiles.ask}
          on={costs}
          onChange={(on) => changeEditor(app, { opening: { rules: 'none', costs: on } })}
        />
        {costs && <p class="muted small">{t.costFiles.signs}</p>}
      </div>
      <Fold title={t.opening.type}>
        <textarea
          aria-label={t.opening.text}
          rows={7}
          wrap="off"
          placeholder={EXAMPLES[costs ? 'costs' : rules] ?? EXAMPLES.none}
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button
          label={t.opening.openText}
          disabled={!text.trim()}
          onClick={() => openMaze(app, text)}
        />
      </Fold>
    </>
  );
}
