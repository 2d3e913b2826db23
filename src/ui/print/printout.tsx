import { render, type VNode } from 'preact';
import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { inWords } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import { settingsInWords } from '../../print/caption.ts';
import { PLAIN } from '../../print/look.ts';
import { printout } from '../../print/printout.ts';
import type { App } from '../../store/app.ts';
import { modeIf } from '../../store/mode.ts';
import type { State } from '../../store/state.ts';
import { TerrainLegend } from '../kit/terrain-legend.tsx';
import { Previewed } from './previewed.tsx';
import './printout.css';

/** Has the browser print the whole maze, or what the Worksheet section shows, in place of the page. */
export function answerPrint(app: App): void {
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.id = 'printout';
  addEventListener('beforeprint', () => {
    render(printed(app.getState()), sheet);
    document.body.toggleAttribute('data-previewed', sheet.querySelector('img') !== null);
    document.body.toggleAttribute('data-wide', sheet.querySelector('.wide') !== null);
  });
  addEventListener('afterprint', () => render(null, sheet));
}

function printed({ current, words, mode, editor }: State): VNode | undefined {
  if (mode.kind === 'picture') return <canvas ref={copyPicture} />;
  const preview = editor.section === 'worksheet' ? modeIf('make', mode)?.preview : undefined;
  if (words && (preview?.paper || preview?.refusal))
    return <Previewed preview={preview} t={words} />;
  return current && words && <Printout maze={current.maze} t={words} />;
}

/** A picture prints as it shows, and not the maze under it. */
function copyPicture(copy: HTMLCanvasElement | null): void {
  const shown = document.querySelector<HTMLCanvasElement>('.picture canvas');
  if (!copy || !shown) return;
  Object.assign(copy, { width: shown.width, height: shown.height });
  copy.getContext('2d')!.drawImage(shown, 0, 0);
}

function Printout({ maze, t }: { maze: Maze; t: Words }): VNode {
  const caption = (
    <figcaption>
      <strong>{maze.recipe?.seed ?? t.mazes.own}</strong>
      <span>{[...settingsInWords(t, maze.recipe), 'Clew'].join(' · ')}</span>
    </figcaption>
  );
  const aim = t.printedRules[maze.goals.length > 0 ? 'toGoal' : 'toLastKey'];
  try {
    const { svg, wide } = printout(maze);
    return (
      <figure class={wide ? 'wide' : undefined}>
        {maze.puzzle && <p>{t.text.sentences([t.printedRules[maze.puzzle.rules], aim])}</p>}
        {maze.costs && (
          <p>
            {t.costs.printedAim} <TerrainLegend costs={maze.costs} t={t} theme={PLAIN} />
          </p>
        )}
        <div dangerouslySetInnerHTML={{ __html: svg }} />
        {caption}
      </figure>
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return (
      <figure>
        {caption}
        <p>{t.page.notPrinted(inWords(t, error.phrase))}</p>
      </figure>
    );
  }
}
