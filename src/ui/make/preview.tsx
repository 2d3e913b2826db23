import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

/** Lets a burst of typing or sliding pass before any work begins. */
const PAUSE_MS = 80;

export interface Previewed<Result> {
  readonly result?: Result;
  readonly refusal?: string;
}

/** The outcome of `make` for the latest `inputs`. The one before stays until it has come. */
export function usePreview<Result>(
  make: () => Promise<Result>,
  inputs: readonly unknown[],
): Previewed<Result> {
  const [outcome, setOutcome] = useState<Previewed<Result>>({});
  useEffect(() => {
    let latest = true;
    const timer = setTimeout(() => {
      make().then(
        (result) => latest && setOutcome({ result }),
        ({ message }: Error) => latest && setOutcome({ refusal: message }),
      );
    }, PAUSE_MS);
    return () => {
      latest = false;
      clearTimeout(timer);
    };
  }, inputs);
  return outcome;
}

export interface PreviewProps {
  readonly label: string;
  readonly picture?: Blob;
  readonly refusal?: string;
}

/** A picture that takes the place of the maze on the stage, or the reason that there is none. */
export function Preview({ label, picture, refusal }: PreviewProps): VNode {
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  return (
    <div class="preview">
      {source && <img src={source} alt={label} draggable={false} />}
      {refusal && (
        <p role="alert" class="card">
          No preview: {refusal}.
        </p>
      )}
    </div>
  );
}
