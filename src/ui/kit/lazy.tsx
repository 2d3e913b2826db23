import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadAllWords } from '../../store/language.ts';
import { closeDialog, reportMissingCode } from '../../store/messages.ts';
import { useApp } from '../use-store.ts';

/** A component whose code and words are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props) {
    const app = useApp();
    const [, setReady] = useState(false);
    useEffect(() => {
      Promise.all([load(), loadAllWords(app)]).then(
        ([component]) => {
          Loaded = component;
          setReady(true);
        },
        () => {
          closeDialog(app);
          reportMissingCode(app);
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
