import { createRequire } from 'node:module';
import { InputError, quote } from '../core/errors.ts';
import { say } from '../messages/phrase.ts';
import { canvasLettering, type Lettering } from '../print/lettering.ts';

const PREFERRED = /^(Helvetica|Arial|Liberation Sans|Segoe UI|Noto Sans)$/;
const NEXT = /Sans|Emoji/;

let loaded: Lettering | undefined;

/** Letters text in the system's fonts. The canvas package is optional, and loads on first use. */
export const lettering: Lettering = (text, bold) => (loaded ??= load(text))(text, bold);

function load(text: string): Lettering {
  let canvas: typeof import('@napi-rs/canvas');
  try {
    canvas = createRequire(import.meta.url)('@napi-rs/canvas');
  } catch (cause) {
    throw new InputError(say.shell.noCanvas(quote(text)), { cause });
  }
  // This canvas looks for a glyph only in the families that it is given, so it gets them all.
  const rank = (family: string): number => (PREFERRED.test(family) ? 0 : NEXT.test(family) ? 1 : 2);
  const families = canvas.GlobalFonts.families
    .map(({ family }) => family)
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .map((family) => `"${family}"`);
  return canvasLettering(
    (width, height) => canvas.createCanvas(width, height).getContext('2d'),
    families.join(),
  );
}
