import type { VNode } from 'preact';
import { dismissError, reportFailure } from '../../store/messages.ts';
import { Button } from '../kit/button.tsx';
import { download } from '../kit/download.ts';

export interface DownloadButtonProps {
  readonly label: string;
  readonly make: () => Promise<File>;
  readonly disabled?: boolean;
}

export function DownloadButton({ label, make, disabled }: DownloadButtonProps): VNode {
  const save = (): Promise<void> => {
    dismissError();
    return make().then((file) => download(file.name, file), reportFailure);
  };
  return <Button label={label} look="primary" disabled={disabled} onClick={save} />;
}
