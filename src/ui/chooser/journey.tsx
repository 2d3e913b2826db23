import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  CHAPTER_LENGTH,
  CHAPTERS,
  journeyLevel,
  levelsOf,
  levelToOffer,
  levelToResume,
  MOST_STARS,
  nextLevel,
  starsOf,
  totalStars,
  type ChapterId,
} from '../../game/journey/journey.ts';
import { openJourney } from '../../store/mazes/by-name.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { choicesOf } from '../kit/choices.tsx';
import { Stars } from '../kit/stars.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { Tiles } from './tiles.tsx';

const PER_ROW = 4;

export function Journey(): VNode {
  const t = useWords();
  const app = useApp();
  const stars = useStore(({ profile }) => profile.stars);
  const playing = useStore(({ current }) => current?.journey);
  const onward = playing ? nextLevel(stars, playing) : levelToResume(stars);
  const [chapter, setChapter] = useState<ChapterId>(journeyLevel(playing ?? onward ?? 1).chapter);
  const next = levelToOffer(stars, chapter, onward);
  const levels = levelsOf(chapter);
  const title = t.journey.numbered(CHAPTERS.indexOf(chapter) + 1, t.chapters[chapter].title);
  return (
    <>
      <Card
        title={title}
        aside={t.journey.starShare(totalStars(stars, levels), MOST_STARS * CHAPTER_LENGTH)}
      >
        <ol class="trail">
          {levels.map((level, at) => (
            // The second row runs back, so that one thread leads through all.
            <li
              key={level}
              style={{ order: at < PER_ROW ? at : 3 * PER_ROW - at }}
              data-won={starsOf(stars, level) > 0}
            >
              <button
                type="button"
                class={level === next ? 'button primary' : 'button'}
                aria-label={t.journey.level(level)}
                aria-current={level === playing}
                onClick={() => void openJourney(app, level)}
              >
                {level}
              </button>
              <Stars count={starsOf(stars, level)} />
            </li>
          ))}
        </ol>
      </Card>
      <Tiles
        label={t.journey.chapters}
        choices={choicesOf(t.chapters)}
        chosen={chapter}
        onChoose={setChapter}
      />
      {next && (
        <Button
          label={stars.length === 0 ? t.journey.start(next) : t.journey.goOn(next)}
          look="primary"
          onClick={() => openJourney(app, next)}
        />
      )}
    </>
  );
}
