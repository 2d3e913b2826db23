import { store } from './state.ts';

/** Keeps the store told of the system's preferences, and of whether the page is in sight. */
export function followSystem(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void =>
    store.setState({
      systemTheme: contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light',
      reducedMotion: calm.matches,
      hidden: document.visibilityState === 'hidden',
    });
  for (const query of [dark, contrast, calm]) query.addEventListener('change', update);
  document.addEventListener('visibilitychange', update);
  update();
}
