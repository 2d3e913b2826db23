import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../core/errors.ts';
import type { Scene } from '../../draw/scene.ts';
import { formatTime } from '../../game/time.ts';
import {
  deleteItem,
  duplicateItem,
  exportItem,
  openItem,
  renameItem,
  restoreItem,
} from '../../store/mine/actions.ts';
import type { MineItem } from '../../store/mine/state.ts';
import { LONGEST_NAME } from '../../store/storage/own-mazes.ts';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { MazePicture } from '../kit/maze-picture.tsx';
import { sizeOf } from '../maze-names.ts';
import { useApp, useStore } from '../use-store.ts';

const PICTURE = 64;

export interface MineRowProps {
  readonly item: MineItem;
  readonly scene?: Scene | null;
}

export function MineRow({ item, scene }: MineRowProps): VNode {
  const app = useApp();
  const [unfolded, unfold] = useState(false);
  const showing = useStore(
    ({ current }) => (item.own ? current?.own?.id : current?.key) === item.id,
  );
  const ref = useRef<HTMLLIElement>(null);
  const { title, own, deleted } = item;
  // The button that was pressed is gone, so the focus goes to the one that takes its place.
  const wasDeleted = useRef(deleted);
  useLayoutEffect(() => {
    if (!deleted !== !wasDeleted.current) ref.current!.querySelector('button')!.focus();
    wasDeleted.current = deleted;
    unfold(false);
  }, [!deleted]);

  if (deleted) {
    return (
      <li ref={ref} class="card deleted">
        <p role="status">
          {own ? 'Deleted' : 'Gave up'} <strong>{title}</strong>.
        </p>
        <Button label="Undo" icon="undo" look="quiet" onClick={() => restoreItem(app, item)} />
      </li>
    );
  }
  return (
    <li ref={ref} class="card" aria-label={title} aria-current={showing}>
      <button type="button" class="button quiet open" onClick={() => void openItem(app, item)}>
        <span class="thumbnail">
          {scene && <MazePicture scene={scene} width={PICTURE} height={PICTURE} />}
        </span>
        <span>
          <span class="unseen">Open </span>
          <strong>{title}</strong> <span class="muted small">{sizeOf(item.plan)}</span>{' '}
          <span class="muted small">{standing(item)}</span>
        </span>
      </button>
      {own ? (
        <Button
          label="Rename, duplicate, export or delete"
          icon="more"
          bare="always"
          look="quiet"
          expanded={unfolded}
          onClick={() => unfold(!unfolded)}
        />
      ) : (
        <Button
          label="Give up this run"
          icon="bin"
          bare="always"
          look="quiet"
          onClick={() => deleteItem(app, item)}
        />
      )}
      {unfolded && (
        <div class="stack">
          <TextField
            label="Name"
            value={title}
            longest={LONGEST_NAME}
            onCommit={(name) => renameItem(app, item, name)}
          />
          <div class="button-row">
            <Button label="Duplicate" onClick={() => duplicateItem(app, item)} />
            <Button label="Export" onClick={() => exportItem(app, item)} />
            <Button label="Delete" onClick={() => deleteItem(app, item)} />
          </div>
        </div>
      )}
    </li>
  );
}

function standing({ record: { run, first, best } }: MineItem): string {
  if (run) return `${formatTime(run.elapsed)} · ${counted(run.count, 'move')} so far`;
  if (best) return `Solved in ${formatTime(best.time)}`;
  return first ? 'Solved with help' : '';
}
