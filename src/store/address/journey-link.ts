import { readOption } from '../../core/options.ts';
import { partsOf, type LinkParts } from '../../formats/link.ts';
import { journeyLevel, journeyOption } from '../../game/journey/journey.ts';

/** @throws InputError where the link names a level that there is not. */
export function levelIn({ journey }: LinkParts): number | undefined {
  return journey === undefined ? undefined : readOption('journey', journeyOption, journey);
}

/** The parts that decide a link's maze and view. A level has its own, whatever else the link says. */
export function spelledOut(parts: LinkParts): LinkParts {
  const level = levelIn(parts);
  return level ? partsOf(journeyLevel(level).link) : parts;
}
