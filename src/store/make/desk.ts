import * as v from 'valibot';
import { readVersioned, writeVersioned, type Versioned } from '../../formats/encoding/versioned.ts';
import { say } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { NEW_EDITOR, type Editor } from './state.ts';

const ENTRY = 'desk';

const [text, flag, list] = [
  v.optional(v.string()),
  v.optional(v.boolean()),
  v.optional(v.array(v.string())),
];
/** A number is kept as it was typed, even a bad one: the preview says what is wrong with it. */
const amount = v.optional(v.union([v.string(), v.number()]));

const DESK: Versioned<Pick<Editor, 'section' | 'worksheet'>> = {
  format: 'clew-desk',
  name: say.editor.desk(),
  versions: [
    v.object({
      section: v.picklist(['edit', 'open', 'export', 'worksheet']),
      worksheet: v.object({
        book: flag,
        title: text,
        subtitle: text,
        author: text,
        count: amount,
        perPage: amount,
        paper: text,
        typesPaper: flag,
        level: text,
        thickness: amount,
        answers: flag,
        branding: flag,
        seeds: flag,
        codes: flag,
        mix: v.optional(v.object({ shape: list, mask: list, rules: list })),
        mixedFor: text,
        added: list,
      }),
    }),
  ],
};

const keeping = new WeakSet<App>();

/** On the first use of Make, takes up its section and worksheet as they were left, and keeps them from then on. */
export function keepDesk(app: App): void {
  if (keeping.has(app)) return;
  keeping.add(app);
  const kept = app.texts.read(ENTRY, (stored) => readVersioned(DESK, stored));
  app.subscribe(({ editor: { section, worksheet } }, { editor: before }) => {
    if (section === before.section && worksheet === before.worksheet) return;
    app.texts.write(ENTRY, writeVersioned(DESK, { section, worksheet }));
  });
  if (!kept) return;
  app.setState(({ editor }) => ({
    editor: {
      ...editor,
      ...kept,
      // A file that has just been opened shows its own section.
      ...(editor.section !== NEW_EDITOR.section && { section: editor.section }),
    },
  }));
}
