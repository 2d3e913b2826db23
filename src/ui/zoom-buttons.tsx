import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ZOOM_STEP, type Viewport } from '../store/views/view.ts';
import { Button } from './kit/button.tsx';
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
  );
}
