import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ZOOM_STEP, type Viewport } from '../store/views/view.ts';
import { IconButton } from './kit/button.tsx';
import { useWords } from './use-store.ts';

/** Unless they show `always`, they do only while part of the stage is out of sight. */
export function ZoomButtons({
  viewport,
  always,
}: {
  viewport: Viewport;
  always: boolean;
}): VNode | null {
  const t = useWords();
  const [zoomed, setZoomed] = useState(!viewport.showsAll);
  useLayoutEffect(() => viewport.onZoom(() => setZoomed(!viewport.showsAll)), [viewport]);
  if (!zoomed && !always) return null;
  return (
    <div class="zoom" ref={(element) => void (viewport.overlay = element)}>
      <IconButton label={t.page.zoomIn} icon="plus" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
      <IconButton
        label={t.page.zoomOut}
        icon="minus"
        onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        label={t.page.whole}
        icon="whole"
        pressed={!zoomed}
        onClick={() => viewport.toggleWhole()}
      />
    </div>
  );
}
