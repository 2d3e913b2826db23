import { clamp } from '../../core/grid/geometry.ts';
import { Mark } from '../../core/trace/board.ts';
import { channelsOf } from '../channels.ts';
import type { Theme } from '../themes.ts';
import { blend } from '../tints.ts';
import { REACH } from './sight.ts';

/** A theme, with the colours that only the view from inside needs. */
export interface Palette extends Theme {
  readonly night: boolean;
  readonly sky: string;
  readonly haze: string;
  readonly floor: string;
  /** A wall in the sun, and in the shade. */
  readonly lit: string;
  readonly shade: string;
  /** In a tunnel. */
  readonly gloom: string;
  readonly wood: string;
}

export function paletteOf(theme: Theme, icy: boolean): Palette {
  const { paper, wall, rock, ice, washes, pairs } = theme;
  const night = channelsOf(paper)[1] < 128;
  const [ochre, brown] = [pairs[0], pairs[5]];
  const frozen = blend(ice, pairs[4], 0.14);
  return night
    ? {
        ...theme,
        night,
        sky: blend(paper, '#000000', 0.7),
        haze: blend(paper, washes[Mark.Visited], 0.45),
        floor: icy ? frozen : blend(paper, '#000000', 0.25),
        lit: blend(paper, wall, 0.2),
        shade: blend(paper, wall, 0.06),
        gloom: '#000000',
        wood: blend(paper, brown, 0.35),
      }
    : {
        ...theme,
        night,
        sky: blend(washes[Mark.Visited], pairs[4], 0.14),
        haze: blend(paper, rock, 0.22),
        floor: icy ? frozen : blend(rock, ochre, 0.13),
        lit: paper,
        shade: blend(blend(paper, rock, 0.8), ochre, 0.04),
        gloom: blend(wall, rock, 0.3),
        wood: blend(rock, brown, 0.4),
      };
}

/** A colour as it looks from a distance. */
export function hazed({ haze }: Palette, colour: string, distance: number): string {
  return blend(colour, haze, clamp((distance - 1) / (REACH - 1), 0, 1));
}
