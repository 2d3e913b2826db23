import { themes, type Theme } from '../../../draw/themes.ts';

/** The side of the thumbnail that a picture is judged by. */
const SIDE = 48;

const known = new WeakMap<ImageBitmap, Theme>();

/** The theme whose paper is like a picture's ground. A clear ground is taken to be unlike its ink. */
export function groundOf(image: ImageBitmap): Theme {
  if (!known.has(image)) known.set(image, themes[isDark(image) ? 'dark' : 'light']);
  return known.get(image)!;
}

function isDark(image: ImageBitmap): boolean {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d')!;
  context.drawImage(image, 0, 0, SIDE, SIDE);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  let [shown, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    shown += data[at + 3] / 255;
    light += (data[at + 3] / 255) * ((data[at] + data[at + 1] + data[at + 2]) / (3 * 255));
  }
  return shown < SIDE ** 2 / 2 ? light > 0.7 * shown : light < 0.3 * shown;
}
