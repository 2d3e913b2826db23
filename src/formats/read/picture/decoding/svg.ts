import { strFromU8 } from 'fflate';
import { InputError } from '../../../../core/errors.ts';
import type { Pen } from '../../../../core/grid/geometry.ts';
import { placed } from '../../../../draw/placed.ts';
import type { StrokeStyle } from '../../../../draw/surface.ts';
import { say } from '../../../../messages/phrase.ts';
import { Raster } from '../../../write/picture/raster.ts';
import type { Pixels } from '../reading.ts';
import { checkPixels, type PictureHeader } from './header.ts';
import { wordsOf } from './upright.ts';

const COLOUR = '(#[\\da-f]{6})';
const HEADING = new RegExp(
  `^<svg [^>]*viewBox="(\\S+) (\\S+) (\\S+) \\S+">\\s+<rect [^>]*fill="${COLOUR}"/>\\s+`,
);
const PATH = new RegExp(
  `^<path fill="(?:${COLOUR}|none" stroke="${COLOUR}" stroke-width="([\\d.]+)" ` +
    'stroke-linecap="(round|square|butt)(?:" stroke-linejoin="round)?)" d="([-\\d. mlhvqaz]+)"/>$',
);
/** How many times over the strokes of a maze may cover its picture. More is no drawing of Clew's. */
const MOST_COATS = 16;
const MOST_PATHS = 2000;

/**
 * Draws an SVG that holds only what Clew's exports do: plain paths of relative commands.
 * @throws InputError for any other.
 */
export function decode(file: Uint8Array, { width, height }: PictureHeader): Pixels {
  const text = strFromU8(file);
  const [heading, left, top, across, paper] = HEADING.exec(text.slice(0, 500)) ?? refuse();
  const lines = text.slice(heading.length).trim().split(/\r?\n/, MOST_PATHS);
  if (lines.pop() !== '</svg>') refuse();
  const paths = lines
    .filter((line) => !line.startsWith('<metadata'))
    .map((line) => PATH.exec(line) ?? refuse());
  checkPixels(width, height);

  const scale = width / Number(across);
  const raster = new Raster(width, height, paper);
  const surface = placed(raster.surface, {
    x: -Number(left) * scale,
    y: -Number(top) * scale,
    scale,
  });
  let paint = MOST_COATS * width * height;
  for (const [, fill, colour, thickness = 0, cap, data] of paths) {
    const nib = Number(thickness) * scale + 1;
    const trace = (pen: Pen): void =>
      tracePath(pen, data, (length) => {
        if (!((paint -= (length * scale + nib) * nib) > 0)) refuse();
      });
    if (fill) surface.fill(fill, trace);
    else surface.stroke({ colour, width: Number(thickness), cap } as StrokeStyle, trace);
  }
  const colours = new Uint32Array(
    Uint8Array.from(raster.palette.flatMap((colour) => [...colour, 255])).buffer,
  );
  const pixels = { width, height, data: new Uint8Array(4 * width * height) };
  const words = wordsOf(pixels);
  for (let at = 0; at < words.length; at++) words[at] = colours[raster.pixels[at]];
  return pixels;
}

function refuse(): never {
  throw new InputError(say.reading.isSvg());
}

/** Tells `measure` about how long each stroke is, before it is drawn. */
function tracePath(pen: Pen, data: string, measure: (length: number) => void): void {
  let [x, y, firstX, firstY] = [0, 0, 0, 0];
  for (const [, command, rest] of data.matchAll(/([a-z])([^a-z]*)/g)) {
    const values = rest.split(/ |(?=-)/, 7).map(Number);
    const step = { h: [values[0], 0], v: [0, values[0]], z: [firstX - x, firstY - y] }[command];
    const [across, down] = step ?? values.slice(-2);
    const chord = Math.hypot(across, down);
    if (command === 'm') {
      [firstX, firstY] = [x + across, y + down];
      pen.moveTo(firstX, firstY);
    } else if (command === 'q') {
      measure(chord + Math.hypot(values[0], values[1]));
      pen.quadraticCurveTo(x + values[0], y + values[1], x + across, y + down);
    } else if (command === 'a' && chord > 0) {
      const [radius, , , , clockwise] = values;
      measure(2 * chord);
      // Clew's arcs are under half a circle, so the centre is on the side that they turn to.
      const aside = Math.sqrt(Math.max(0, (radius / chord) ** 2 - 0.25)) * (clockwise ? 1 : -1);
      const [toX, toY] = [across / 2 - down * aside, down / 2 + across * aside];
      const [from, to] = [Math.atan2(-toY, -toX), Math.atan2(down - toY, across - toX)];
      pen.arc(x + toX, y + toY, radius, from, to, !clockwise);
    } else {
      measure(chord);
      pen.lineTo(x + across, y + down);
    }
    x += across;
    y += down;
  }
}
