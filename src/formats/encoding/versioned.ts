import * as v from 'valibot';
import { grouped, InputError, quote } from '../../core/errors.ts';

const LONGEST_TEXT = 50_000_000;

/** A kind of JSON document that says what it is, and in which version. */
export interface Versioned<Content> {
  /** Stored in the document. */
  readonly format: string;
  readonly version: number;
  /** For messages, after "the". */
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Content>;
}

const heading = v.looseObject({ format: v.string(), version: v.pipe(v.number(), v.minValue(1)) });

export function writeVersioned<Content>(
  { format, version }: Versioned<Content>,
  content: NoInfer<Content>,
): string {
  return JSON.stringify({ format, version, ...content });
}

/** @throws InputError where the text is something else, is damaged or is from a newer version. */
export function readVersioned<Content>(kind: Versioned<Content>, text: string): Content {
  const { format, version, name, schema } = kind;
  if (text.length > LONGEST_TEXT) {
    throw new InputError(`the ${name} is over the limit of ${grouped(LONGEST_TEXT)} characters`);
  }
  let data: unknown;
  try {
    // Trimming also drops the byte order mark that some editors add.
    data = JSON.parse(text.trim());
  } catch {
    throw new InputError(`the ${name} cannot be read: it is cut off, or is not JSON`);
  }
  if (!v.is(heading, data) || data.format !== format) {
    throw new InputError(`this is not a Clew ${name}`);
  }
  if (data.version > version) throw new InputError(`the ${name} needs a newer version of Clew`);
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new InputError(`the ${name} is damaged at ${quote(v.getDotPath(parsed.issues[0]) ?? '')}`);
}

/** A whole number that is not negative. */
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
