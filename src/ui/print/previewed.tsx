import type { VNode } from 'preact';
import { inWords } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import type { Preview } from '../../store/make/state.ts';

/** The pages that the Worksheet section shows, each on a sheet of its own size. */
export function Previewed({
  preview: { paper, refusal },
  t,
}: {
  preview: Preview;
  t: Words;
}): VNode {
  if (refusal) return <p>{t.page.notPrinted(inWords(t, refusal))}</p>;
  // Print waits for nothing, and only the pictures on the stage have loaded already.
  const pictures = [...document.querySelectorAll<HTMLImageElement>('.preview img')];
  const size = `${paper!.width}pt ${paper!.height}pt`;
  return (
    <section ref={() => sizeSheets(size)}>
      {pictures.map(({ src, alt }) => (
        <img key={src} src={src} alt={alt} />
      ))}
    </section>
  );
}

/** A page's size can be set only in a style sheet, and the site's policy allows no inline one. */
function sizeSheets(size: string): void {
  for (const rule of [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules])) {
    if (rule instanceof CSSPageRule && rule.selectorText === 'previewed') {
      rule.style.setProperty('size', size);
    }
  }
}
