import { strFromU8, strToU8, unzlibSync } from 'fflate';
import { Raster } from '../formats/write/picture/raster.ts';
import * as english from '../messages/en/index.ts';

export const words = english;

/** The drawing commands of each page of a PDF, with glyphs turned back into `(text) Tj`. */
export function pagesOf(pdf: Uint8Array): string[] {
  const file = strFromU8(pdf, true);
  const objectOf = (id) => file.slice(file.indexOf(`\n${id} 0 obj`));
  const idOf = (key, within) => new RegExp(`/${key} (\\d+) 0 R`).exec(within)[1];
  const streamOf = (id) => {
    const object = objectOf(id);
    const first = object.indexOf('stream\n') + 'stream\n'.length;
    const length = Number(/\/Length (\d+)/.exec(object)[1]);
    return strFromU8(unzlibSync(strToU8(object.slice(first, first + length), true)), true);
  };
  const unitsOf = (hex) => (hex.match(/\w{4}/g) ?? []).map((unit) => parseInt(unit, 16));
  const read = (_, font, commands) => {
    const table = streamOf(idOf('ToUnicode', objectOf(idOf(font, file))));
    const signs = /\[<(.*)>\]/.exec(table)[1].split('> <');
    const glyphs = unitsOf(commands.match(/<\w+>/g).join());
    const text = String.fromCharCode(...glyphs.flatMap((glyph) => unitsOf(signs[glyph])));
    return `(${text.replace(/[()\\]/g, '\\$&')}) Tj\nET`;
  };
  return [...file.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) =>
    streamOf(id).replace(/^\/(F\d+) \S+ Tf$(.*?)^ET$/gms, read),
  );
}

/** Paints the strokes of a page, and gives a test for ink at a point from the top left corner. */
export function rasterise(page: string, { width, height }, dotsAnInch: number) {
  const zoom = dotsAnInch / 72;
  const across = Math.ceil(width * zoom);
  const raster = new Raster(across, Math.ceil(height * zoom), '#ffffff');
  for (const [, thickness, commands] of page.matchAll(/G\n(\S+) w\n(.*?)\nS$/gms)) {
    raster.surface.stroke({ colour: '#000000', width: thickness * zoom }, (pen) => {
      let here;
      for (const command of commands.split('\n')) {
        const words = command.split(' ');
        const operator = words.pop();
        const numbers = words.map((word) => word * zoom);
        if (operator === 'm') pen.moveTo(...numbers);
        if (operator === 'l') pen.lineTo(...numbers);
        for (let step = 1; operator === 'c' && step <= 32; step++) {
          pen.lineTo(...[0, 1].map((axis) => cubicAt([...here, ...numbers], axis, step / 32)));
        }
        here = numbers.slice(-2);
      }
    });
  }
  return (x, y) =>
    raster.palette[raster.pixels[Math.floor(y * zoom) * across + Math.floor(x * zoom)]][0] < 128;
}

function cubicAt(numbers: number[], axis: number, t: number): number {
  const [a, b, c, d] = numbers.filter((_, at) => at % 2 === axis);
  return a * (1 - t) ** 3 + 3 * t * (1 - t) * (b * (1 - t) + c * t) + d * t ** 3;
}
