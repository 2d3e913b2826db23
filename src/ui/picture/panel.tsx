import type { VNode } from 'preact';
import { inWords, type Phrase } from '../../messages/phrase.ts';
import { modeIf } from '../../store/mode.ts';
import { updatePicture } from '../../store/picture/correcting.ts';
import { adoptMaze, openFile } from '../../store/picture/opening.ts';
import { exportPicture, hideRoute, solvePicture } from '../../store/picture/solving.ts';
import type { Picture } from '../../store/picture/state.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Facts, Fold } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { CameraButton } from './camera-button.tsx';

export function PicturePanel({ picture }: { picture: Picture }): VNode {
  const t = useWords();
  const app = useApp();
  const { reading, tool, showsWalls, showsRoute } = picture;
  const { doubts, notes, route, from, to } = reading;
  const routeWords = t.picture.route[doubts.length > 0 ? 'proposed' : 'sure'];
  const sentences = (phrases: readonly Phrase[]): VNode[] =>
    phrases.map((phrase, at) => <p key={at}>{t.text.sentence(inWords(t, phrase))}</p>);
  return (
    <section class="panel make" aria-label={t.picture.title}>
      <div role="status" class={doubts.length > 0 ? 'card doubts' : 'unseen'}>
        {doubts.length > 0 && <h2>{t.picture.check}</h2>}
        {sentences(doubts)}
      </div>
      <div class="card muted small">
        <p>
          {from && to && !route && tool === 'look' ? t.picture.blocked : t.picture.tools[tool].help}
        </p>
        {sentences(notes)}
        {!reading.ruled && <p>{t.picture.noGrid}</p>}
      </div>
      <div class="card stack">
        <Toggle
          label={t.picture.walls}
          on={showsWalls}
          onChange={(on) => updatePicture(app, { showsWalls: on })}
        />
        <Toggle
          label={routeWords.show}
          on={showsRoute}
          onChange={(on) => (on ? solvePicture(app) : hideRoute(app))}
        />
        <Button
          label={routeWords.save}
          icon="save"
          disabled={!route}
          onClick={() => exportPicture(app)}
        />
      </div>
      <div class="button-row">
        <FileButton label={t.picture.another} onFile={(file) => openFile(app, file)} />
        <CameraButton />
      </div>
      <div class="with-keyboard">
        <Fold title={t.editor.keys}>
          <Facts facts={Object.values(t.picture.keys).map(({ does, keys }) => [does, keys])} />
        </Fold>
      </div>
    </section>
  );
}

/** Any picture is solved where it is. For a ruled one, the page's red button makes it a maze. */
export function PictureAction(): VNode {
  const t = useWords();
  const app = useApp();
  const ruled = useStore(({ picture }) => picture?.reading.ruled !== undefined);
  const solving = useStore(({ mode }) => modeIf('picture', mode)?.solving !== undefined);
  return (
    <>
      <Button
        label={solving && !ruled ? t.picture.skip : t.page.solve}
        look={ruled ? undefined : 'primary'}
        onClick={() => solvePicture(app)}
      />
      {ruled && (
        <Button
          label={t.picture.adopt}
          title={t.picture.adoptHelp}
          look="primary"
          onClick={() => adoptMaze(app)}
        />
      )}
    </>
  );
}
