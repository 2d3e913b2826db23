import type { FunctionComponent, VNode } from 'preact';
import type { Dialog } from '../../store/state.ts';
import { lazy } from '../kit/lazy.tsx';
import { useStore } from '../use-store.ts';
import { CopyDialog } from './copy.tsx';
import { WinDialog } from './win.tsx';

const DIALOGS: Readonly<Record<Dialog['kind'], FunctionComponent>> = {
  win: WinDialog,
  help: lazy(async () => (await import('./help.tsx')).HelpDialog),
  copy: CopyDialog,
  embed: lazy(async () => (await import('./embed.tsx')).EmbedDialog),
  'take-away': lazy(async () => (await import('./take-away.tsx')).TakeAwayDialog),
  keys: lazy(async () => (await import('./keys.tsx')).KeysDialog),
  settings: lazy(async () => (await import('./settings.tsx')).SettingsDialog),
  signs: lazy(async () => (await import('./signs.tsx')).SignsDialog),
  'too-large': lazy(async () => (await import('./too-large.tsx')).TooLargeDialog),
};

export function Dialogs(): VNode | null {
  const dialog = useStore((state) => state.dialog?.kind);
  const Open = dialog && DIALOGS[dialog];
  return Open ? <Open /> : null;
}
