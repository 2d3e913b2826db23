import type { VNode } from 'preact';
import { idsOf } from '../../core/options.ts';
import { commitTyping } from './typing.ts';

export interface TabsProps<Id extends string> {
  readonly label: string;
  /** The id of the element that shows the chosen tab. */
  readonly panel: string;
  readonly titles: Readonly<Record<Id, string>>;
  readonly chosen: Id;
  readonly onChoose: (id: Id) => void;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): VNode {
  const { label, panel, titles, chosen, onChoose } = props;
  const ids = idsOf(titles);
  const onKeyDown = (event: KeyboardEvent): void => {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!turn) return;
    event.preventDefault();
    const id = ids.at((ids.indexOf(chosen) + turn) % ids.length)!;
    onChoose(id);
    document.getElementById(`tab-${id}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={label} class="segmented tabs">
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          role="tab"
          id={`tab-${id}`}
          class="button"
          aria-selected={id === chosen}
          aria-controls={panel}
          tabindex={id === chosen ? 0 : -1}
          onKeyDown={onKeyDown}
          onClick={({ currentTarget, detail }) => {
            commitTyping();
            onChoose(id);
            // After a click, the arrow keys are for the maze, not for the tabs.
            if (detail > 0) currentTarget.blur();
          }}
        >
          {titles[id]}
        </button>
      ))}
    </div>
  );
}
