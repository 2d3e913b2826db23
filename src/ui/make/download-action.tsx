import type { VNode } from 'preact';
import { exportMaze, exportWorksheet } from '../../store/make/exporting.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

/** The main action of the Export and Worksheet sections. */
export function DownloadAction(): VNode {
  const t = useWords();
  const app = useApp();
  const { section, exporting } = useStore(({ editor }) => editor);
  if (section === 'worksheet') {
    const label = t.exporting.download(t.pictureFormats.pdf);
    return <Button label={label} look="primary" onClick={() => exportWorksheet(app)} />;
  }
  const name = { ...t.pictureFormats, ...t.textFormats, ...t.dataFormats }[exporting.format];
  return (
    <Button label={t.exporting.download(name)} look="primary" onClick={() => exportMaze(app)} />
  );
}
