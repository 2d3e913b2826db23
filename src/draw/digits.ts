import type { Pen, Point } from '../core/grid/geometry.ts';

// Figures as strokes, so that every surface draws them alike and needs no font. Each is 4 wide and
// 8 high; `M` moves, `L` draws a line and `Q` a curve, with one digit for each coordinate.
const GLYPHS: Readonly<Record<string, string>> = {
  0: 'M20 Q4043 L45 Q4828 Q0805 L03 Q0020',
  1: 'M12 L30 L38',
  2: 'M02 Q0020 Q4042 Q4325 L08 L48',
  3: 'M01 Q1020 Q4042 Q4424 Q4446 Q4828 Q1807',
  4: 'M38 L30 L06 L46',
  5: 'M40 L10 L04 Q1323 Q4345 Q4828 Q1807',
  6: 'M30 Q0205 Q0828 Q4846 Q4424 Q1405',
  7: 'M00 L40 L18',
  8: 'M24 Q0402 Q0020 Q4042 Q4424 Q0406 Q0828 Q4846 Q4424',
  9: 'M18 Q4643 Q4020 Q0002 Q0424 Q3443',
  '+': 'M04 L44 M22 L26',
  '.': 'M07 L08',
};
const GAP = 2;
const HEIGHT = 8;

const widthOf = (sign: string): number => (sign === '.' ? 0 : 4);

/** How wide a number is, in its own heights. */
export function numberWidth(text: string): number {
  return (Array.from(text).reduce((sum, sign) => sum + widthOf(sign) + GAP, 0) - GAP) / HEIGHT;
}

/** Traces digits, points and plus signs, centred on a place. */
export function traceNumber(pen: Pen, text: string, centre: Point, height: number): void {
  const unit = height / HEIGHT;
  const top = centre.y - height / 2;
  let left = centre.x - (height * numberWidth(text)) / 2;
  for (const sign of text) {
    for (const [command, ...digits] of GLYPHS[sign].split(' ')) {
      const [a, b, c, d] = digits.map((digit, at) => (at % 2 ? top : left) + unit * Number(digit));
      if (command === 'Q') pen.quadraticCurveTo(a, b, c, d);
      else pen[command === 'M' ? 'moveTo' : 'lineTo'](a, b);
    }
    left += unit * (widthOf(sign) + GAP);
  }
}
