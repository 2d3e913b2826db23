import { decodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import type { Size } from '../../formats/write/picture/paper.ts';
import { languages, type LanguageId } from '../../messages/languages.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { isRightHand, pageNumberOf } from '../../print/binding.ts';
import { canvasLettering } from '../../print/lettering.ts';
import type { WorksheetOptions } from '../../print/options.ts';
import { planWorksheet, type Worksheet, type WorksheetSource } from '../../print/plan.ts';
import { previewPage } from '../../print/preview.ts';
import { reportProgress } from '../progress.ts';
import type { Written } from './writing.ts';

export interface WorksheetOrder extends WorksheetOptions, Omit<WorksheetSource, 'given'> {
  readonly language: LanguageId;
  readonly given: readonly {
    readonly data: MazeData;
    readonly link?: string;
    readonly staged?: boolean;
  }[];
  /** Whether the series begins with the maze on the stage, which may also be among the given. */
  readonly stagedFirst: boolean;
}

export interface PagePreview extends Pick<Written, 'solved'> {
  /** One page as an SVG, or two that face each other. */
  readonly sheets: readonly File[];
  /** The first of them, counted from 0, and how many pages there are. */
  readonly page: number;
  readonly pages: number;
  readonly paper: Size;
  readonly notes: readonly Phrase[];
}

/** Letters text in the browser's own fonts. */
const lettering = canvasLettering(
  (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!,
  'Helvetica, Arial, sans-serif',
);

export async function preview(
  order: WorksheetOrder,
  wanted: number,
  facing: boolean,
): Promise<PagePreview> {
  const worksheet = await plan(order);
  const { pages, paper, notes } = worksheet;
  const page = Math.min(wanted, pages.length - 1);
  const opposite = facing && order.book ? [isRightHand(page) ? page - 1 : page + 1] : [];
  const shown = [page, ...opposite].filter((index) => pages[index]).sort((a, b) => a - b);
  const sheets = shown.map(
    (index) =>
      new File([previewPage(worksheet, index, lettering)], 'preview.svg', {
        type: 'image/svg+xml',
      }),
  );
  const solved = answerPages(order, worksheet).some((index) => shown.includes(index));
  return { sheets, solved, page: shown[0], pages: pages.length, paper, notes };
}

export async function print(order: WorksheetOrder, name: string): Promise<Written> {
  const { worksheetPdf } = await import('../../print/pdf.ts');
  const onProgress = (done: number, total: number): void => reportProgress(done / total);
  const worksheet = await plan(order);
  const bytes = worksheetPdf(worksheet, { lettering, onProgress }) as BlobPart;
  const kind = order.book ? 'book' : 'worksheet';
  const file = new File([bytes], `${name}-${kind}.pdf`, { type: 'application/pdf' });
  return { file, solved: answerPages(order, worksheet).length > 0 };
}

/** The indices of the pages with the answer to the maze on the stage. A level picks other mazes. */
function answerPages(
  { stagedFirst, given }: WorksheetOrder,
  { pages, settings }: Worksheet,
): number[] {
  const places = given.flatMap(({ staged }, at) => (staged ? settings.count + at : []));
  if (stagedFirst && settings.level === 'recipe' && settings.count > 0) places.push(0);
  return places.map((at) => pageNumberOf(pages, 'answers', at) - 1).filter((index) => index >= 0);
}

async function plan({
  recipe,
  mix,
  given,
  language,
  ...options
}: WorksheetOrder): Promise<Worksheet> {
  const words = await languages[language].load();
  const mazes = given.map(({ data, link }) => ({ maze: decodeMaze(data), link }));
  return planWorksheet(words, { recipe, mix, given: mazes }, options);
}
