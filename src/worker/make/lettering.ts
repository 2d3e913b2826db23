import { canvasLettering, type Lettering } from '../../print/lettering.ts';

/** Letters text in the browser's own fonts. */
export const lettering: Lettering = canvasLettering(
  (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!,
  'Helvetica, Arial, sans-serif',
);
