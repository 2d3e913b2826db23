import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pictureTool } from '../../input/picture-tool.ts';
import { listenToPointer } from '../../input/pointer.ts';
import { tools } from '../../input/tools.ts';
import type { App } from '../../store/app.ts';
import {
  changesOf,
  chooseTool,
  shownPicture,
  undoCorrection,
} from '../../store/picture/correcting.ts';
import { closePicture } from '../../store/picture/opening.ts';
import { PICTURE_TOOLS, type PictureTool } from '../../store/picture/state.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { BRUSH_ICONS } from '../make/brushes.ts';
import '../make/make.css';
import { ZoomButtons } from '../zoom-buttons.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { PicturePanel } from './panel.tsx';
import './picture.css';
import { PictureStage } from './stage/picture-stage.ts';
import { PictureVerdict } from './verdict.tsx';

const ICONS: Readonly<Record<PictureTool, string>> = {
  look: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  from: 'M8 9a3 3 0 100 6 3 3 0 000-6M8 11.5v1M11 12c5 0 4-6 9-6',
  to: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3',
  wall: BRUSH_ICONS.draw,
  floor: BRUSH_ICONS.erase,
};

let kept: PictureStage | undefined;

/** There is one stage, so a picture keeps its zoom. It hears the pointer and keys as the maze's does. */
function stageOf(app: App): PictureStage {
  if (kept) return kept;
  const stage = (kept = new PictureStage(app));
  tools.picture = () => pictureTool(app, stage);
  listenToPointer(app, stage);
  return stage;
}

/** Make, while a picture lies over its maze. */
export function PictureDesk(): VNode | null {
  const t = useWords();
  const app = useApp();
  const stage = stageOf(app);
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
          <IconButton
            label={t.editor.undo}
            icon="undo"
            disabled={!changed}
            onClick={() => undoCorrection(app)}
          />
          <IconButton label={t.picture.close} icon="close" onClick={() => closePicture(app)} />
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
