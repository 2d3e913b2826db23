import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openMaze } from '../../store/make/importing.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { useApp, useStore } from '../use-store.ts';

const EXAMPLE = '#######\n#S  # #\n# #  E#\n#######';

export function OpenSection(): VNode {
  const app = useApp();
  const opened = useStore(({ editor }) => editor.opened);
  const [text, setText] = useState('');
  return (
    <>
      <div role="status" aria-label="Opened" class={opened ? 'card opened' : 'unseen'}>
        {opened && <strong>Opened {opened.name}.</strong>}
        {opened?.notes.map((note) => (
          <p key={note} class="muted small">
            {note}
          </p>
        ))}
      </div>
      <div class="card stack drop-zone">
        <FileButton label="Choose a file" onFile={(chosen) => openMaze(app, chosen)} />
        <p class="with-keyboard">Or drop or paste one anywhere, on any tab.</p>
        <p class="muted small">
          A Clew file, a maze drawn in text, a table of 0 and 1, a micromouse, Pacman or Moving AI
          map, or a black-and-white PNG.
        </p>
      </div>
      <Fold title="Type or paste text">
        <textarea
          aria-label="Maze as text"
          rows={7}
          wrap="off"
          placeholder={EXAMPLE}
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button
          label="Open this text"
          disabled={!text.trim()}
          onClick={() => openMaze(app, text)}
        />
      </Fold>
    </>
  );
}
