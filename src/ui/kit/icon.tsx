import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  down: 'M7 10l5 5 5-5',
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M9 6v12M15 6v12',
  end: 'M7 6l6 6-6 6M17 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  tick: 'M5 13l4.5 4.5L19 7',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  backtrack: 'M5 15l4 4 4-4M9 19V10a5 5 0 0110 0v5',
  restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 114.6 13.5',
  hint: 'M10 20h4M9.5 16.5c0-2.5-3-3.5-3-7a5.5 5.5 0 0111 0c0 3.5-3 4.5-3 7z',
  ghost: 'M6 20V10a6 6 0 0112 0v10l-3-2-3 2-3-2zM10 10v1M14 10v1',
  calendar: 'M5 6h14v13H5zM5 10.5h14M9 4v3M15 4v3',
  settings:
    'M4 8h9M19 8h1M4 16h1M11 16h9M13 8a3 3 0 106 0 3 3 0 00-6 0M5 16a3 3 0 106 0 3 3 0 00-6 0',
  keys: 'M9 9a3 3 0 115 2.3c-1.2.9-2 1.4-2 2.7M12 18v.1',
  more: 'M6 11.5v1M12 11.5v1M18 11.5v1',
  bin: 'M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7',
  map: 'M4 6.5l5-2 6 2.5 5-2v12.5l-5 2-6-2.5-5 2zM9 4.5V17M15 7v12.5',
  save: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  whole: 'M5 10V5h5M19 10V5h-5M5 14v5h5M19 14v5h-5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
