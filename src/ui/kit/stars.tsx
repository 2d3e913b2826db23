import type { VNode } from 'preact';
import { MOST_STARS } from '../../game/journey/journey.ts';
import { useWords } from '../use-store.ts';

const STAR = 'M12 3l2.7 5.9 6.4.7-4.8 4.4 1.3 6.3L12 17.1l-5.6 3.2L7.7 14 2.9 9.6l6.4-.7z';

/** So many full stars, and hollow ones for the rest. */
export function Stars({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="stars" role="img" aria-label={t.journey.starCount(count)}>
      {Array.from({ length: MOST_STARS }, (_, at) => (
        <svg
          key={at}
          viewBox="0 0 24 24"
          class={at < count ? 'won' : undefined}
          style={{ '--nth': at }}
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
