import type { Device, Message } from './platform.ts';

/** Long enough for any browser to have begun reading the file. */
const KEEP_MS = 60_000;

export function browserDevice(): Device {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let leaving = false;
  return {
    touch: matchMedia('(pointer: coarse)').matches,
    windowSize: () => ({ width: innerWidth, height: innerHeight }),
    surroundings: () => ({
      theme: contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light',
      reducedMotion: calm.matches,
      languages: navigator.languages,
      hidden: leaving || document.visibilityState === 'hidden',
    }),
    onChange(listener) {
      for (const query of [dark, contrast, calm]) query.addEventListener('change', listener);
      document.addEventListener('visibilitychange', listener);
      for (const type of ['pagehide', 'pageshow']) {
        addEventListener(type, () => {
          leaving = type === 'pagehide';
          listener();
        });
      }
    },
    random: () => Math.random(),
    share,
    copy,
    download,
    holdPage(until) {
      const warn = (event: Event): void => event.preventDefault();
      const release = (): void => removeEventListener('beforeunload', warn);
      addEventListener('beforeunload', warn);
      until.then(release, release);
    },
  };
}

async function share(message: Message): ReturnType<Device['share']> {
  // Copy in iOS's sheet may keep only the text, so the link stands there too.
  const text = [message.text, message.url].filter(Boolean).join('\n');
  try {
    await navigator.share({ title: 'Clew', ...message, text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  return (await copy(message.url ?? message.text ?? '')) ? 'copied' : 'failed';
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
