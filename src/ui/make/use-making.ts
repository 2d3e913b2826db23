import { useLayoutEffect, useState } from 'preact/hooks';
import { making, type Making } from '../../store/making.ts';

export function useMaking(): Making {
  const [state, setState] = useState(making.getState());
  useLayoutEffect(() => {
    setState(making.getState());
    return making.subscribe((next) => setState(next));
  }, []);
  return state;
}
