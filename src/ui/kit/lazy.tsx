import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadAllWords } from '../../store/language.ts';
import { closeDialog, reportMissingCode } from '../../store/messages.ts';
import { useApp } from '../use-store.ts';

/** A component whose code and words are fetched when it is first shown. `Meanwhile` stands in for it. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Meanwhile?: FunctionComponent,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props) {
    const app = useApp();
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
    useEffect(() => {
      Promise.all([load(), loadAllWords(app)]).then(
        ([component]) => {
          Loaded = component;
          setOutcome('loaded');
        },
        () => {
          setOutcome('failed');
          closeDialog(app);
          reportMissingCode(app);
        },
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return Meanwhile && !outcome ? <Meanwhile /> : null;
  };
}
