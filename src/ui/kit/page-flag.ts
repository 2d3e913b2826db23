import { useLayoutEffect } from 'preact/hooks';

/** Sets an attribute on the body while a component shows. `:has()` would need Firefox 121. */
export function usePageFlag(name: `data-${string}`): void {
  useLayoutEffect(() => {
    document.body.setAttribute(name, '');
    return () => document.body.removeAttribute(name);
  }, [name]);
}
