import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Line, Script } from '../../../core/trace/script.ts';
import { Button } from '../../kit/button.tsx';
import { usePageFlag } from '../../kit/page-flag.ts';
import { useApp, useWords } from '../../use-store.ts';
import './code-view.css';
import { coloured } from './colouring.tsx';
import { indentOf, lightingOf } from './lighting.ts';
import type { Listing } from './listings.ts';
import { rowsOf, textOf } from './texts.ts';

export interface CodeViewProps {
  readonly listing: Listing;
  readonly script: Script;
  /** The line of the present step. */
  readonly line?: Line;
  /** Called once a language has taken its room on the page. */
  readonly onShown: () => void;
}

/** A file, with the rows of the present step lit and in sight. */
export function CodeView({ listing, script, line, onShown }: CodeViewProps): VNode {
  const { path, language, ends } = listing;
  const list = useRef<HTMLOListElement>(null);
  const rows = useMemo(() => rowsOf(listing), [path]);
  const contents = useMemo(() => rows.map((row) => coloured(row, language)), [path]);
  const lightings = useMemo(
    () => script.lines.map(({ name }) => lightingOf(rows, (row) => ends(name, row))),
    [path, script],
  );
  const lighting = line && lightings[script.lines.indexOf(line)];
  usePageFlag('data-code');
  usePageFlag('data-wide-code', language === 'typescript');
  useLayoutEffect(onShown, [language]);
  useLayoutEffect(() => {
    // Before the first step, the view waits where that will be.
    const shown = lighting ?? lightings.find(({ lit }) => lit.length > 0);
    if (shown?.lit.length) reveal(list.current!, shown.lit);
  }, [lightings, lighting]);
  return (
    <>
      <ol ref={list} class="code source" tabindex={0} aria-label={path} onKeyDown={keepScrollKeys}>
        {rows.map((row, index) => (
          <li
            key={index}
            class={lighting?.led.includes(index) ? 'led' : undefined}
            aria-current={lighting?.lit.includes(index) ? 'step' : undefined}
            style={`--indent:${indentOf(row)}`}
          >
            {contents[index]}
          </li>
        ))}
      </ol>
      <Footer key={path} listing={listing} />
    </>
  );
}

function Footer({ listing }: { listing: Listing }): VNode {
  const { realCode: t } = useWords();
  const { device } = useApp().platform;
  const [copied, setCopied] = useState<boolean>();
  const { path, usage } = listing;
  if (!usage) return <p class="muted small">{t.runs(path)}</p>;
  const [name, text] = [path.split('/').at(-1)!, textOf(listing)];
  const copy = async (): Promise<void> => setCopied(await device.copy(text));
  return (
    <>
      <div class="source-actions">
        <span class="muted small" role="status">
          {copied === undefined ? name : copied ? t.copied : t.notCopied}
        </span>
        <Button look="quiet" label={t.copy} onClick={copy} />
        <Button
          look="quiet"
          label={t.download}
          onClick={() => device.download(new File([text], name))}
        />
      </div>
      <p class="source-usage muted small">
        {usage.checks ? t.check : t.run} <code>{usage.command}</code>
      </p>
    </>
  );
}

/** Scrolls only the list, and only where the rows are out of sight, so that a loop stands still. */
function reveal(list: HTMLElement, rows: readonly number[]): void {
  const [first, last] = [rows[0], rows.at(-1)!].map((row) => list.children[row] as HTMLElement);
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight) return;
  list.scrollTop = Math.min(top, (top + bottom - list.clientHeight) / 2);
}

/** Up and down scroll the code that has the focus. Left and right go on stepping. */
function keepScrollKeys(event: KeyboardEvent): void {
  if (/^(Arrow|Page)(Up|Down)$/.test(event.key)) event.stopPropagation();
}
