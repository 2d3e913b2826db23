import { InputError } from '../core/errors.ts';
import { kindOf } from '../formats/read/picture/decoding/kinds.ts';
import { say } from '../messages/phrase.ts';
import type { Arguments, Flags } from './flags.ts';
import type { Io } from './io.ts';
import type { Picture } from './picture.ts';

export const pictureInputFlags: Flags = {
  'from-pixel': { value: 'X,Y', summary: say.pictureCommand.fromPixel() },
  'to-pixel': { value: 'X,Y', summary: say.pictureCommand.toPixel() },
  'despite-doubts': { summary: say.pictureCommand.despiteDoubts() },
  tiles: { summary: say.pictureCommand.tiles() },
};

/** Reads the input if it is a picture, and only then loads the code for that. */
export async function pictureIn(
  bytes: Uint8Array,
  args: Arguments,
  io: Io,
): Promise<Picture | undefined> {
  if (kindOf(bytes) && !args.switches.has('tiles')) {
    return (await import('./picture.ts')).readPicture(bytes, args, io);
  }
  const stray = ['from', 'to'].find((end) => `${end}-pixel` in args.values);
  if (stray) throw new InputError(say.pictureCommand.noPixels(stray));
  return undefined;
}
