import type { Recipe } from '../../core/recipe.ts';
import { languages, type LanguageId } from '../../messages/languages.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { WorksheetOptions } from '../../print/options.ts';
import { planWorksheet, type Page, type Worksheet } from '../../print/plan.ts';
import { previewPage } from '../../print/preview.ts';
import { lettering } from './lettering.ts';
import { decodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import type { Written } from './writing.ts';

export interface WorksheetOrder extends WorksheetOptions {
  readonly language: LanguageId;
  readonly source: { recipe: Recipe } | { data: MazeData; link?: string };
}

export interface PagePreview extends Written {
  /** The page that is shown, counted from 0, and how many there are. */
  readonly page: number;
  readonly pages: number;
  readonly notes: readonly Phrase[];
}

export async function preview(order: WorksheetOrder, wanted: number): Promise<PagePreview> {
  const worksheet = await plan(order);
  const pages = worksheet.pages.length;
  const page = Math.min(wanted, pages - 1);
  const svg = previewPage(worksheet, page, lettering);
  const file = new File([svg], 'preview.svg', { type: 'image/svg+xml' });
  return {
    file,
    solved: solves(order, worksheet.pages[page]),
    page,
    pages,
    notes: worksheet.notes,
  };
}

export async function print(
  order: WorksheetOrder,
  name: string,
  report: (progress: number) => void,
): Promise<Written> {
  const { worksheetPdf } = await import('../../print/pdf.ts');
  const onProgress = (done: number, total: number): void => report(done / total);
  const worksheet = await plan(order);
  const bytes = worksheetPdf(worksheet, { lettering, onProgress }) as BlobPart;
  const file = new File([bytes], `${name}-worksheet.pdf`, { type: 'application/pdf' });
  return { file, solved: worksheet.pages.some((page) => solves(order, page)) };
}

/** Whether a page holds the answer to the maze itself, which leads a series of its own kind. */
function solves({ source, level = 'recipe' }: WorksheetOrder, { answers, first }: Page): boolean {
  return answers && first === 0 && ('data' in source || level === 'recipe');
}

async function plan({ source, language, ...options }: WorksheetOrder): Promise<Worksheet> {
  return planWorksheet(
    await languages[language].load(),
    'recipe' in source ? source : { maze: decodeMaze(source.data), link: source.link },
    options,
  );
}
