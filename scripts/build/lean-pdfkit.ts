import { mending } from './mending.ts';

/** Leaves out of PDFKit what Clew never asks of it. */
export const leanPdfkit = mending('clew-lean-pdfkit', {
  'pdfkit/js/pdfkit.browser.mjs': [
    // Fonts are handed in opened, so a PDF without text loads no font code.
    ["import { create } from 'fontkit';", 'let create;'],
    // Text is set a line at a time.
    ["import { LineBreaker } from 'linebreak';", 'let LineBreaker;'],
    // The colour profile is for PDF/A.
    ["new URL('./data/sRGB_IEC61966_2_1.icc', import.meta.url).href", "''"],
    ['registerFile(getIccProfilePath(), fromBase64(iccProfileBase64));', ''],
  ],
});
