import type { VNode } from 'preact';
import { bandsOf, type Band } from '../../draw/terrain-bands.ts';
import { SIGN_LINE, washOf } from '../../draw/terrain.ts';
import type { Theme } from '../../draw/themes.ts';
import type { Words } from '../../messages/words.ts';

/** The wash, sign and cost of each kind of ground in a maze. It fits in a line of text. */
export function TerrainLegend({
  costs,
  t,
  theme,
}: {
  costs: Uint16Array;
  t: Words;
  theme: Theme;
}): VNode {
  return (
    <span class="terrain-legend">
      {bandsOf(costs).map((band) => (
        <span key={band.least}>
          <Swatch band={band} theme={theme} />
          {t.costs.band(t.terrains[band.kind], band.least, band.most)}{' '}
        </span>
      ))}
    </span>
  );
}

function Swatch({ band, theme }: { band: Band; theme: Theme }): VNode {
  return (
    <svg
      viewBox="-1.6 -1.6 3.2 3.2"
      stroke={theme.terrains[band.kind]}
      stroke-width={SIGN_LINE}
      aria-hidden="true"
    >
      <rect
        x="-1.6"
        y="-1.6"
        width="3.2"
        height="3.2"
        rx="0.7"
        stroke="none"
        fill={washOf(band, theme)}
      />
      <path d={band.sign.map((line) => `M${line.join(' ')}`).join('')} />
    </svg>
  );
}
