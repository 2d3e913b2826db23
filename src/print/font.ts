import cyrillic from '@fontsource/inter/files/inter-cyrillic-400-normal.woff?url&inline';
import cyrillicBold from '@fontsource/inter/files/inter-cyrillic-700-normal.woff?url&inline';
import greek from '@fontsource/inter/files/inter-greek-400-normal.woff?url&inline';
import greekBold from '@fontsource/inter/files/inter-greek-700-normal.woff?url&inline';
import latin from '@fontsource/inter/files/inter-latin-400-normal.woff?url&inline';
import latinBold from '@fontsource/inter/files/inter-latin-700-normal.woff?url&inline';
import latinExtended from '@fontsource/inter/files/inter-latin-ext-400-normal.woff?url&inline';
import latinExtendedBold from '@fontsource/inter/files/inter-latin-ext-700-normal.woff?url&inline';
import vietnamese from '@fontsource/inter/files/inter-vietnamese-400-normal.woff?url&inline';
import vietnameseBold from '@fontsource/inter/files/inter-vietnamese-700-normal.woff?url&inline';
import { strToU8 } from 'fflate';
import { create, registerFormat, type Font } from 'fontkit/core';
import { WOFFFont } from 'fontkit/formats/WOFFFont';

registerFormat(WOFFFont);

const MOST_WIDTHS_KEPT = 256;

/** One file of Inter, which comes in a file for each weight and script. */
export class Face {
  /** The file itself, as a data address. */
  readonly address: string;
  private opened?: Font;
  /** Headings come back on every page, and a line is measured to fit it and again to place it. */
  private readonly widths = new Map<string, number>();

  constructor(address: string) {
    this.address = address;
  }

  get font(): Font {
    return (this.opened ??= create(strToU8(atob(this.address.split(',')[1]), true)) as Font);
  }

  has(text: string): boolean {
    return Array.from(text).every((sign) => this.font.hasGlyphForCodePoint(sign.codePointAt(0)!));
  }

  /** In ems. */
  widthOf(text: string): number {
    const { font, widths } = this;
    if (!widths.has(text)) {
      if (widths.size === MOST_WIDTHS_KEPT) widths.clear();
      widths.set(text, font.layout(text, asTyped()).advanceWidth / font.unitsPerEm);
    }
    return widths.get(text)!;
  }
}

/** Inter would set the x of a seed such as 3x3 as a sign for times. Fontkit writes into its copy. */
export const asTyped = (): Record<string, boolean> => ({ calt: false });

const facesOf = (...addresses: string[]): Face[] => addresses.map((address) => new Face(address));
const REGULAR = facesOf(latin, latinExtended, vietnamese, cyrillic, greek);
const BOLD = facesOf(latinBold, latinExtendedBold, vietnameseBold, cyrillicBold, greekBold);

/** A stretch of text that one face sets. */
export interface Run {
  readonly face: Face;
  text: string;
}

/** A text cut up among the faces, or nothing if they lack one of its characters. */
export function runsOf(text: string, bold = false): Run[] | undefined {
  const runs: Run[] = [];
  for (const [letter] of text.matchAll(/.\p{M}*/gsu)) {
    const face = (bold ? BOLD : REGULAR).find((each) => each.has(letter));
    if (!face) return undefined;
    const last = runs.at(-1);
    if (last?.face === face) last.text += letter;
    else runs.push({ face, text: letter });
  }
  return runs;
}

/** In ems. */
export const widthOfRuns = (runs: readonly Run[]): number =>
  runs.reduce((sum, { face, text }) => sum + face.widthOf(text), 0);
