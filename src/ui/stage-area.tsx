import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tabOf } from '../store/mode.ts';
import { showsMap } from '../store/views/inside.ts';
import { ZOOM_STEP, type Viewport } from '../store/views/view.ts';
import { Button } from './kit/button.tsx';
import { Messages } from './messages.tsx';
import { MapButton } from './play/map-button.tsx';
import { Narrator } from './play/narrator.tsx';
import { useStore, useWords } from './use-store.ts';

/** A maze of more cells than this is worth zooming into, even where all of it is in view. */
const SMALL_MAZE = 1500;

/** The maze itself, and what floats over it. */
export function StageArea({ viewport }: { viewport: Viewport }): VNode {
  const t = useWords();
  const ref = useRef<HTMLDivElement>(null);
  const [zoomed, setZoomed] = useState(false);
  const large = useStore(({ current }) => (current?.maze.grid.size ?? 0) > SMALL_MAZE);
  const playing = useStore(({ mode }) => tabOf(mode) === 'play' && mode.kind !== 'solve');
  const mapped = useStore(showsMap);
  const covered = useStore((state) => state.dialog !== undefined);
  useLayoutEffect(() => ref.current!.append(viewport.element), [viewport]);
  useLayoutEffect(() => viewport.onZoom(() => setZoomed(!viewport.showsAll)), [viewport]);
  return (
    <div class="stage">
      <div
        ref={ref}
        class="maze"
        role="application"
        tabindex={0}
        aria-label={playing ? t.page.playableMaze : t.page.maze}
      />
      {playing && <Narrator />}
      <MapButton />
      {mapped && (zoomed || large) && (
        <div class="zoom" ref={(element) => void (viewport.overlay = element)}>
          <Button
            label={t.page.zoomIn}
            icon="plus"
            bare="always"
            onClick={() => viewport.zoomBy(ZOOM_STEP)}
          />
          <Button
            label={t.page.zoomOut}
            icon="minus"
            bare="always"
            onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
          />
          <Button
            label={t.page.whole}
            icon="whole"
            bare="always"
            pressed={!zoomed}
            onClick={() => viewport.toggleWhole()}
          />
        </div>
      )}
      {!covered && <Messages />}
    </div>
  );
}
