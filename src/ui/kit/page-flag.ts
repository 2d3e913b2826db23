import { useLayoutEffect } from 'preact/hooks';

/** Sets an attribute on the body while a component shows. `:has()` would need Firefox 121. */
export function usePageFlag(name: `data-${string}`, on = true): void {
  useLayoutEffect(() => {
    document.body.toggleAttribute(name, on);
    return () => document.body.removeAttribute(name);
  }, [name, on]);
}
