import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { PdfSheet } from './pdf.ts';
import { pagesOf } from './testing.ts';
import { textWidth, writeFitted } from './text.ts';

function pdfOf(text, { room = 1000, info, ...style } = {}) {
  const sheet = new PdfSheet({ width: 432, height: 648 }, info);
  writeFitted(sheet, { text, x: 400, y: 50, size: 20, colour: '#000000', ...style }, room);
  return sheet.toBytes();
}

const textOf = (pdf) =>
  pagesOf(pdf)[0]
    .match(/(?<=^\().*(?=\) Tj$)/gm)
    .join('');

test.each([false, true])('text in several scripts reads back whole (bold: %s)', (bold) => {
  const text = 'Łódź, Лиса, Việt, λαβύρινθος – 3x3 -> “fin” €';
  const pdf = pdfOf(text.normalize('NFD'), { bold });
  expect(textOf(pdf)).toBe(text);
  const file = strFromU8(pdf, true);
  const fonts = file.match(/\/FontName \/[A-Z]{6}\+Inter-\w+/g);
  expect(fonts).toHaveLength(5);
  expect(fonts.every((name) => name.endsWith(bold ? 'Bold' : 'Regular'))).toBe(true);
  expect(file.match(/\/FontFile2 /g)).toHaveLength(5);
  expect(pdf.length).toBeLessThan(20_000);
});

test('a line is placed and shrunk by its exact width', () => {
  const startOf = (pdf) => Number(/(\S+) \S+ Tm/.exec(pagesOf(pdf)[0])[1]);
  const width = 20 * textWidth('AVATAR');
  expect(textWidth('AV')).toBeLessThan(textWidth('A') + textWidth('V'));
  expect(startOf(pdfOf('AVATAR', { align: 'right' }))).toBeCloseTo(400 - width);
  expect(startOf(pdfOf('AVATAR', { align: 'centre', room: 30 }))).toBeCloseTo(385);
});

test('a sheet refuses a character that its font lacks', () => {
  const sheet = new PdfSheet({ width: 100, height: 100 });
  const line = { text: 'a迷', x: 0, y: 0, size: 9, colour: '#000000' };
  expect(() => sheet.write(line)).toThrow(/cannot print "a迷"/);
});

test('a PDF is the same every time, and says of itself only what it is told', () => {
  const first = pdfOf('e');
  pdfOf('é');
  expect(pdfOf('e')).toEqual(first);
  expect(strFromU8(first, true)).not.toMatch(/Clew|PDFKit|Creat|Producer/);
  expect(strFromU8(pdfOf('e', { info: { Title: 'Foxes' } }), true)).toContain('(Foxes)');
});
