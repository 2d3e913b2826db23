import { isDrawn } from '../../core/grid/mask-text.ts';
import type { Mix } from '../../print/mix.ts';
import type { Current } from '../state.ts';
import type { WorksheetChoices } from './state.ts';

/**
 * The mix as it holds for a maze, whose own kind comes first. A mix that was chosen for another
 * maze cannot leave this one out, and does not bring along that one's name or picture.
 */
export function mixFor({ mix = {}, mixedFor }: WorksheetChoices, { maze, key }: Current): Mix {
  const listed = (name: keyof Mix): readonly string[] | undefined => {
    const [list, own] = [mix[name], maze.recipe?.[name]];
    if (!list || own === undefined || (mixedFor === key && !list.includes(own))) return list;
    return [own, ...list.filter((each) => each !== own && !isDrawn(each))];
  };
  return { shape: listed('shape'), mask: listed('mask'), rules: listed('rules') };
}
