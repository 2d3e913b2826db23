import { decodeMaze } from '../../formats/maze/codec.ts';
import type { ParseOptions } from '../../formats/read/parse.ts';
import { givenBy, type Role, type SignUse } from '../../formats/read/text/legend/roles.ts';
import type { Phrase } from '../../messages/phrase.ts';
import type { App } from '../app.ts';
import { Cancelled } from '../job-runner.ts';
import { causeOf, openDialog } from '../messages.ts';
import type { State } from '../state.ts';
import type { SignedText, SignsDialog } from './state.ts';

export function signsDialogOf({ dialog }: State): SignsDialog | undefined {
  return dialog?.kind === 'signs' ? dialog : undefined;
}

/** Lets the user say what the signs of a text mean, beside the maze that they give. */
export function askSigns(app: App, text: SignedText, doubt?: Phrase): void {
  preview(app, { kind: 'signs', ...text, doubt });
}

/** Gives a sign another role. A maze has one start, so a former start becomes floor. */
export function setRole(app: App, sign: string, role: Role): void {
  const dialog = signsDialogOf(app.getState());
  if (!dialog) return;
  const signs = dialog.signs.map((use): SignUse => {
    if (use.sign === sign) return { ...use, role };
    return role === 'start' && use.role === 'start' ? { ...use, role: 'floor' } : use;
  });
  preview(app, { ...dialog, signs });
}

/** How to read a text so that its signs have these roles. */
export function parseOptionsFor({ editor }: State, { signs }: SignedText): ParseOptions {
  return { rules: editor.opening.rules, ...givenBy(signs) };
}

function preview(app: App, dialog: SignsDialog): void {
  openDialog(app, dialog);
  const finish = (outcome: SignsDialog['outcome']): void => {
    if (app.getState().dialog === dialog) openDialog(app, { ...dialog, outcome });
  };
  app.runners.preview
    .run((jobs) => jobs.trySigns(dialog.source, parseOptionsFor(app.getState(), dialog)))
    .then(
      ({ data, moves }) => finish({ maze: decodeMaze(data), moves }),
      (error) => error instanceof Cancelled || finish({ refusal: causeOf(error) }),
    );
}
