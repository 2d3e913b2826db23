import type { FunctionComponent, VNode } from 'preact';
import type { Dialog } from '../../store/state.ts';
import { lazy } from '../kit/lazy.tsx';
import { useStore } from '../use-store.ts';
import { CopyDialog } from './copy.tsx';
import { WinDialog } from './win.tsx';

const DIALOGS: Readonly<Record<Dialog, FunctionComponent>> = {
  win: WinDialog,
  copy: CopyDialog,
  keys: lazy(async () => (await import('./keys.tsx')).KeysDialog),
  settings: lazy(async () => (await import('./settings.tsx')).SettingsDialog),
  'too-large': lazy(async () => (await import('./too-large.tsx')).TooLargeDialog),
};

export function Dialogs(): VNode | null {
  const dialog = useStore((state) => state.dialog);
  const Open = dialog && DIALOGS[dialog];
  return Open ? <Open /> : null;
}
