import { parseArgs } from 'node:util';
import { InputError, quote } from '../core/errors.ts';
import { idsOf, spelling, type NumberOption, type Option, type Options } from '../core/options.ts';
import { languages } from '../messages/languages.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';

interface Flag {
  /** What stands for its value in `--help`. A flag without one is a switch. */
  readonly value?: string;
  readonly summary: Phrase;
  readonly short?: string;
  readonly unlisted?: boolean;
}

export type Flags = Readonly<Record<string, Flag>>;

export interface Arguments {
  /** By flag: the value that it was given. */
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly switches: ReadonlySet<string>;
  readonly operands: readonly string[];
  /** What follows `--`, for a command that runs programs. */
  readonly program?: readonly string[];
}

const LONGEST_VALUE = 10;

export const helpFlag: Flags = {
  lang: { value: idsOf(languages).join('|'), summary: say.flags.lang() },
  help: { short: 'h', summary: say.flags.help() },
};

export function hasFlag({ values, switches }: Arguments, name: string): boolean {
  return name in values || switches.has(name);
}

export function flagsOf(options: Options): Flags {
  return Object.fromEntries(
    Object.entries(options).map(([name, each]) => [
      name.replace(/[A-Z]/, '-$&').toLowerCase(),
      flagOf(name, each),
    ]),
  );
}

function flagOf(name: string, option: Option): Flag {
  const { summary: meaning } = say.options[name as keyof Words['options']];
  const summary = say.flags.withDefault(meaning(), option.initial);
  if (!('choices' in option)) return { value: rangeOf(option), summary };
  const value = option.choices.join('|');
  if (value.length <= LONGEST_VALUE) return { value, summary };
  return { value: 'NAME', summary: say.flags.oneOf(summary, option.choices) };
}

export function rangeOf({ least, most }: NumberOption): string {
  return `${least}-${most}`;
}

/** The same flags, for a command whose help gives them a section of their own. */
export function unlisted(flags: Flags): Flags {
  return Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, unlisted: true }]),
  );
}

/** The flags as rows of `--help`. */
export function flagRows(flags: Flags): [term: string, meaning: Phrase][] {
  return Object.entries(flags)
    .filter(([, { unlisted }]) => !unlisted)
    .map(([name, { short, value, summary }]) => [
      `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`,
      summary,
    ]);
}

/** @throws InputError that names a bad flag and what is allowed, which `parseArgs` alone does not. */
export function readArguments(args: readonly string[], flags: Flags): Arguments {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({
    args: respelt(args, flags),
    options,
    strict: false,
    tokens: true,
  });
  const values: Record<string, string> = {};
  const switches = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(flags, name)) {
      const known = Object.keys(flags).map((each) => `--${each}`);
      throw new InputError(say.shell.unknownFlag(quote(rawName), known.join(', ')));
    }
    if (!flags[name].value) {
      if (value !== undefined) throw new InputError(say.shell.noValue(name));
      switches.add(name);
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new InputError(say.shell.needsValue(name, flags[name].value, flags[name].summary));
    } else {
      values[name] = value;
    }
  }
  return { values, switches, operands: positionals };
}

/** `--SIZE`, `-size`, `—size`, `--perPage` and `--wall-color` become the flags that they mean. */
function respelt(args: readonly string[], flags: Flags): string[] {
  const plain = (name: string): string => spelling(name).replace('color', 'colour');
  let isValue = false;
  let ended = false;
  return args.map((arg) => {
    ended ||= arg === '--';
    const [, typed = '', value = ''] = /^(\p{Pd}[^=]+)(=.*)?$/su.exec(arg) ?? [];
    const name =
      isValue || ended
        ? undefined
        : Object.keys(flags).find(
            (each) => plain(each) === plain(typed) || `-${flags[each].short}` === arg,
          );
    isValue = name !== undefined && flags[name].value !== undefined && value === '';
    return name ? `--${name}${value}` : arg;
  });
}
