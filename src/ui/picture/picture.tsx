import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pictureTool } from '../../input/picture-tool.ts';
import { listenToPointer } from '../../input/pointer.ts';
import { tools } from '../../input/tools.ts';
import type { App } from '../../store/app.ts';
import { reportMissingCode } from '../../store/messages.ts';
import {
  changesOf,
  chooseTool,
  shownPicture,
  undoCorrection,
} from '../../store/picture/correcting.ts';
import { closePicture } from '../../store/picture/opening.ts';
import { PICTURE_TOOLS, type PictureTool } from '../../store/picture/state.ts';
import type { LoadPictureStage, PictureViewport } from '../../store/views/view.ts';
import { Button } from '../kit/button.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { BRUSH_ICONS } from '../make/brushes.ts';
import '../make/make.css';
import { ZoomButtons } from '../zoom-buttons.tsx';
import { useApp, useStore } from '../use-store.ts';
import { PicturePanel } from './panel.tsx';
import './picture.css';
import { PictureVerdict } from './verdict.tsx';
import { usePictureWords } from './words.ts';

const ICONS: Readonly<Record<PictureTool, string>> = {
  look: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  from: BRUSH_ICONS.start,
  to: BRUSH_ICONS.goal,
  wall: BRUSH_ICONS.draw,
  floor: BRUSH_ICONS.erase,
};

let connected: PictureViewport | undefined;

/** The picture's stage hears the pointer and the keys as the maze's does. */
function connect(app: App, stage: PictureViewport): void {
  if (connected === stage) return;
  connected = stage;
  tools.picture = () => pictureTool(app, stage);
  listenToPointer(app, stage);
}

/** Make, while a picture lies over its maze. */
export function PictureDesk({ loadStage }: { loadStage: LoadPictureStage }): VNode | null {
  const app = useApp();
  const [stage, setStage] = useState(connected);
  useLayoutEffect(() => {
    loadStage().then(
      (loaded) => {
        connect(app, loaded);
        setStage(loaded);
      },
      () => reportMissingCode(app),
    );
  }, [loadStage]);
  return stage ? <Desk stage={stage} /> : null;
}

function Desk({ stage }: { stage: PictureViewport }): VNode | null {
  const t = usePictureWords();
  const app = useApp();
  const picture = useStore(shownPicture);
  const changed = useStore((state) => changesOf(state).length > 0);
  const ref = useRef<HTMLDivElement>(null);
  usePageFlag('data-preview');
  usePageFlag('data-picture');
  useLayoutEffect(() => ref.current?.append(stage.element), [stage]);
  if (!picture) return null;
  return (
    <>
      <div class="picture" data-tool={picture.tool}>
        <div ref={ref} role="application" tabindex={0} aria-label={t.picture.stage} />
        <ZoomButtons viewport={stage} always />
        <div class="picture-buttons">
          <Button
            label={t.editor.undo}
            icon="undo"
            bare="always"
            disabled={!changed}
            onClick={() => undoCorrection(app)}
          />
          <Button
            label={t.picture.close}
            icon="close"
            bare="always"
            onClick={() => closePicture(app)}
          />
        </div>
      </div>
      <PictureVerdict reading={picture.reading} />
      <div role="group" aria-label={t.editor.tool} class="segmented tools">
        {PICTURE_TOOLS.map((id) => (
          <Button
            key={id}
            label={t.picture.tools[id].title}
            title={t.picture.tools[id].help}
            picture={
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={ICONS[id]} />
              </svg>
            }
            pressed={id === picture.tool}
            onClick={() => chooseTool(app, id)}
          />
        ))}
      </div>
      <PicturePanel picture={picture} />
    </>
  );
}
