import * as v from 'valibot';
import { InputError, quote } from '../../core/errors.ts';
import { grouped } from '../../messages/numbers.ts';
import { say, type Phrase } from '../../messages/phrase.ts';

const LONGEST_TEXT = 50_000_000;

/** A kind of JSON document that says what it is, and in which version. */
export interface Versioned<Content> {
  /** Stored in the document. */
  readonly format: string;
  /** For messages. */
  readonly name: Phrase;
  /** How to read each version, from the first. An older one's schema also migrates it. */
  readonly versions: readonly v.GenericSchema<unknown, Content>[];
  /** In characters. */
  readonly longest?: number;
}

/** What a schema reads, as a type in which nothing can be changed. */
export type Described<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;
type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

const heading = v.looseObject({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

export function writeVersioned<Content>(
  { format, versions }: Versioned<Content>,
  content: NoInfer<Content>,
  indent?: number,
): string {
  return JSON.stringify({ format, version: versions.length, ...content }, null, indent);
}

/** @throws InputError where the text is something else, is damaged or is from a newer version. */
export function readVersioned<Content>(kind: Versioned<Content>, text: string): Content {
  const { format, name, versions, longest = LONGEST_TEXT } = kind;
  if (text.length > longest) {
    throw new InputError(say.stored.tooLong(name, grouped(longest)));
  }
  let data: unknown;
  try {
    // Trimming also drops the byte order mark that some editors add.
    data = JSON.parse(text.trim());
  } catch {
    throw new InputError(say.stored.notJson(name));
  }
  if (!v.is(heading, data) || data.format !== format) {
    throw new InputError(say.stored.otherKind(name));
  }
  const schema = versions.at(data.version - 1);
  if (!schema) throw new InputError(say.stored.newer(name));
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new InputError(say.stored.damagedAt(name, quote(v.getDotPath(parsed.issues[0]) ?? '')));
}

/** A whole number that is not negative. */
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
