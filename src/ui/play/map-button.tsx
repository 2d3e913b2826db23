import type { VNode } from 'preact';
import { modeIf } from '../../store/mode.ts';
import { isWalkingInside, toggleMap } from '../../store/play/inside.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

/** The button that unfolds the map, while a maze is walked from inside. */
export function MapButton(): VNode | null {
  const t = useWords();
  const app = useApp();
  const walking = useStore(isWalkingInside);
  const unfolded = useStore(({ mode }) => Boolean(modeIf('play', mode)?.map));
  if (!walking) return null;
  return (
    <div class="map-button">
      <Button
        label={t.inside.map}
        title={t.inside.mapHelp}
        icon="map"
        pressed={unfolded}
        onClick={() => toggleMap(app)}
      />
    </div>
  );
}
