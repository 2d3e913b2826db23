import { render, type VNode } from 'preact';
import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { settingsInWords } from '../../print/caption.ts';
import { printout } from '../../print/printout.ts';
import type { App } from '../../store/app.ts';
import './printout.css';

/** Has the browser print the whole maze in place of the page. */
export function answerPrint(app: App): void {
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.id = 'printout';
  addEventListener('beforeprint', () => {
    const maze = app.getState().current?.maze;
    render(maze && <Printout maze={maze} />, sheet);
    document.body.toggleAttribute('data-wide', sheet.querySelector('.wide') !== null);
  });
  addEventListener('afterprint', () => render(null, sheet));
}

function Printout({ maze }: { maze: Maze }): VNode {
  const caption = (
    <figcaption>
      <strong>{maze.recipe?.seed ?? 'Own maze'}</strong>
      <span>{[...settingsInWords(maze.recipe), 'Clew'].join(' · ')}</span>
    </figcaption>
  );
  try {
    const { svg, wide } = printout(maze);
    return (
      <figure class={wide ? 'wide' : undefined}>
        <div dangerouslySetInnerHTML={{ __html: svg }} />
        {caption}
      </figure>
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return (
      <figure>
        {caption}
        <p>Not printed: {error.message}. The Make tab exports larger mazes as SVG or PNG.</p>
      </figure>
    );
  }
}
