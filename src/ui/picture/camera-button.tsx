import type { VNode } from 'preact';
import { openFile } from '../../store/picture/opening.ts';
import { FileButton } from '../kit/button.tsx';
import { useApp, useWords } from '../use-store.ts';

/** Only on a phone or tablet: elsewhere it would be a second file picker. */
export function CameraButton(): VNode | null {
  const t = useWords();
  const app = useApp();
  if (!app.platform.device.touch) return null;
  return (
    <FileButton
      label={t.opening.photo}
      accept="image/*"
      capture="environment"
      onFile={(file) => openFile(app, file)}
    />
  );
}
