import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { themes, type Theme } from '../draw/themes.ts';
import type { Words } from '../messages/words.ts';
import type { App } from '../store/app.ts';
import { themeOf } from '../store/profile.ts';
import type { State } from '../store/state.ts';

export const AppContext = createContext<App | undefined>(undefined);

/** The store, to hand to an action. */
export function useApp(): App {
  return useContext(AppContext)!;
}

/** A part of the state. The component renders again when that part is another value. */
export function useStore<Part>(select: (state: State) => Part): Part {
  const app = useApp();
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const part = select(app.getState());
  const latest = useRef({ select, part });
  latest.current = { select, part };
  useLayoutEffect(() => {
    const check = (): void => {
      if (!Object.is(latest.current.select(app.getState()), latest.current.part)) render();
    };
    check();
    return app.subscribe(check);
  }, [app]);
  return part;
}

/** The words of the language in use. Nothing renders before they have loaded. */
export function useWords(): Words {
  return useStore((state) => state.words!);
}

export function useTheme(): Theme {
  return themes[useStore(themeOf)];
}
