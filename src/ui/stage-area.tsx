import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tabOf } from '../store/mode.ts';
import { showsInside, showsMap } from '../store/views/inside.ts';
import type { Viewport } from '../store/views/view.ts';
import { Messages } from './messages.tsx';
import { MapButton } from './play/map-button.tsx';
import { Narrator } from './play/narrator.tsx';
import { useStore, useWords } from './use-store.ts';
import { ZoomButtons } from './zoom-buttons.tsx';

/** A maze of more cells than this is worth zooming into, even where all of it is in view. */
const SMALL_MAZE = 1500;

/** The maze itself, and what floats over it. */
export function StageArea({ viewport }: { viewport: Viewport }): VNode {
  const t = useWords();
  const ref = useRef<HTMLDivElement>(null);
  const large = useStore(({ current }) => (current?.maze.grid.size ?? 0) > SMALL_MAZE);
  const playing = useStore(({ mode }) => tabOf(mode) === 'play' && mode.kind !== 'solve');
  const mapped = useStore(showsMap);
  const inside = useStore(showsInside);
  const covered = useStore((state) => state.dialog !== undefined);
  useLayoutEffect(() => ref.current!.append(viewport.element), [viewport]);
  return (
    <div class="stage" data-inside={inside || undefined}>
      <div
        ref={ref}
        class="maze"
        role="application"
        tabindex={0}
        aria-label={playing ? t.page.playableMaze : t.page.maze}
      />
      {playing && <Narrator />}
      <MapButton />
      {mapped && <ZoomButtons viewport={viewport} always={large} />}
      {!covered && <Messages />}
    </div>
  );
}
