import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../draw/scene.ts';
import { formatTime } from '../../game/time.ts';
import { inWords, isPhrase } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import {
  deleteItem,
  duplicateItem,
  exportItem,
  openItem,
  renameItem,
  restoreItem,
} from '../../store/mine/actions.ts';
import type { MineItem } from '../../store/mine/state.ts';
import { shownPicture } from '../../store/picture/correcting.ts';
import { LONGEST_NAME } from '../../store/storage/own-mazes.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { MazePicture } from '../kit/maze-picture.tsx';
import { sizeOf } from '../maze-names.ts';
import { useApp, useStore, useWords } from '../use-store.ts';

const PICTURE = 64;
const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

export interface MineRowProps {
  readonly item: MineItem;
  readonly scene?: Scene | null;
}

export function MineRow({ item, scene }: MineRowProps): VNode {
  const t = useWords();
  const app = useApp();
  const { own, picture, plan, deleted } = item;
  const [unfolded, unfold] = useState(false);
  const showing = useStore((state) =>
    picture
      ? shownPicture(state)?.id === picture.id
      : (own ? state.current?.own?.id : state.current?.key) === item.id,
  );
  const ref = useRef<HTMLLIElement>(null);
  const rules = scene?.maze.puzzle?.rules;
  const title = isPhrase(item.title) ? inWords(t, item.title) : item.title;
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
        <p role="status">{own || picture ? t.mine.deleted(title) : t.mine.gaveUp(title)}</p>
        <Button
          label={t.mine.undo}
          icon="undo"
          look="quiet"
          onClick={() => restoreItem(app, item)}
        />
      </li>
    );
  }
  return (
    <li ref={ref} class="card" aria-label={title} aria-current={showing}>
      <button type="button" class="button quiet open" onClick={() => void openItem(app, item)}>
        <span class="thumbnail">
          {scene && <MazePicture scene={scene} width={PICTURE} height={PICTURE} />}
          {picture && <Photo file={picture.file} />}
        </span>
        <span>
          <span class="unseen">{t.mine.open} </span>
          <strong>{title}</strong>{' '}
          <span class="muted small">
            {plan ? sizeOf(t, plan) : t.mine.picture}
            {rules && ` · ${t.rules[rules].title}`}
            {item.view && ` · ${t.views[item.view].title}`}
            {item.used > 1 && ` · ${new Date(item.used).toLocaleString(t.page.locale, WHEN)}`}
          </span>{' '}
          <span class="muted small">{standing(t, item)}</span>
        </span>
      </button>
      {own ? (
        <IconButton
          label={t.mine.actions}
          icon="more"
          look="quiet"
          expanded={unfolded}
          onClick={() => unfold(!unfolded)}
        />
      ) : (
        <IconButton
          label={picture ? t.mine.delete : t.mine.giveUp}
          icon="bin"
          look="quiet"
          onClick={() => deleteItem(app, item)}
        />
      )}
      {unfolded && (
        <div class="stack">
          <TextField
            label={t.mine.name}
            value={title}
            longest={LONGEST_NAME}
            onCommit={(name) => renameItem(app, item, name)}
          />
          <div class="button-row">
            <Button label={t.mine.duplicate} onClick={() => duplicateItem(app, item)} />
            <Button label={t.mine.export} onClick={() => exportItem(app, item)} />
            <Button label={t.mine.delete} onClick={() => deleteItem(app, item)} />
          </div>
        </div>
      )}
    </li>
  );
}

function Photo({ file }: { file: File }): VNode {
  const [address] = useState(() => URL.createObjectURL(file));
  useEffect(() => () => URL.revokeObjectURL(address), []);
  return <img src={address} alt="" width={PICTURE} height={PICTURE} decoding="async" />;
}

function standing(t: Words, { record: { run, first, best } }: MineItem): string {
  if (run) return t.mine.soFar(formatTime(run.elapsed), run.count);
  if (best) return t.win.title(formatTime(best.time));
  return first ? t.mine.helped : '';
}
