import type { Recipe } from '../../core/recipe.ts';
import type { WorksheetOptions } from '../../print/options.ts';
import { planWorksheet, type Worksheet } from '../../print/plan.ts';
import { previewPage } from '../../print/preview.ts';
import { lettering } from '../lettering.ts';
import { unwrap, type Parcel } from '../parcel.ts';

export interface WorksheetOrder extends WorksheetOptions {
  readonly source: { recipe: Recipe } | { parcel: Parcel; link?: string };
}

export interface PagePreview {
  readonly picture: Blob;
  /** The page that is shown, counted from 0, and how many there are. */
  readonly page: number;
  readonly pages: number;
  readonly notes: readonly string[];
}

export function preview(order: WorksheetOrder, wanted: number): PagePreview {
  const worksheet = plan(order);
  const pages = worksheet.pages.length;
  const page = Math.min(wanted, pages - 1);
  const picture = new Blob([previewPage(worksheet, page, lettering)], { type: 'image/svg+xml' });
  return { picture, page, pages, notes: worksheet.notes };
}

export async function print(
  order: WorksheetOrder,
  name: string,
  report: (progress: number) => void,
): Promise<File> {
  const { worksheetPdf } = await import('../../print/pdf.ts');
  const onProgress = (done: number, total: number): void => report(done / total);
  const bytes = worksheetPdf(plan(order), { lettering, onProgress }) as BlobPart;
  return new File([bytes], `${name}-worksheet.pdf`, { type: 'application/pdf' });
}

function plan({ source, ...options }: WorksheetOrder): Worksheet {
  return planWorksheet(
    'recipe' in source ? source : { maze: unwrap(source.parcel), link: source.link },
    options,
  );
}
