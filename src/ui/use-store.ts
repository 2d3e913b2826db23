import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { store, type State } from '../store/state.ts';

/** A part of the state. The component renders again when that part is another value. */
export function useStore<Part>(select: (state: State) => Part): Part {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const part = select(store.getState());
  const latest = useRef({ select, part });
  latest.current = { select, part };
  useLayoutEffect(() => {
    const check = (): void => {
      if (!Object.is(latest.current.select(store.getState()), latest.current.part)) render();
    };
    check();
    return store.subscribe(check);
  }, []);
  return part;
}
