/** Rows of a file, by number: those that make a step, and the loops and tests that led to it. */
export interface Lighting {
  readonly lit: number[];
  readonly led: number[];
}

const LOOP_OR_TEST = /^\s*(\} )?(if|elif|else|for|while|do|switch|case)\b/;
/** The rest of a header that began on an earlier row, or another branch of its test. */
const CARRIES_ON = /^\s*(\)|(\} )?(else|elif)\b)/;
const GUARD = /^\s*if \(.*\) (continue|break|return)\b/;
/** A blank row, the end of a block, or the report of something earlier. */
const BOUNDARY = /^\s*($|\})|\btrace\??\.|\bline\.\w/;
const COMMENT = /^\s*(\/\/|\/?\*|# )/;

/** Reads a step's rows off the indents, back from each row that `ends` its statements. */
export function lightingOf(rows: readonly string[], ends: (row: string) => boolean): Lighting {
  const lighting: Lighting = { lit: [], led: [] };
  rows.forEach((row, last) => {
    if (!ends(row) || COMMENT.test(row)) return;
    let first = last;
    // A call that is spread over several rows.
    while (rows[above(rows, first)]?.endsWith('(')) first = above(rows, first);
    const depth = indentOf(rows[first]);
    const headers = headersOf(rows, first);
    while (isOfStep(rows[first - 1], depth)) first--;
    if (GUARD.test(rows[first - 1])) headers.push(first - 1);
    for (let at = first; at <= last; at++) if (!COMMENT.test(rows[at])) lighting.lit.push(at);
    lighting.led.push(...headers);
  });
  return lighting;
}

export function indentOf(row: string): number {
  return row.search(/\S|$/);
}

function isOfStep(row: string, depth: number): boolean {
  if (indentOf(row) < depth) return false;
  return COMMENT.test(row) || !(BOUNDARY.test(row) || GUARD.test(row));
}

/** The nearest earlier row that is indented less than `depth`, or -1. */
function above(rows: readonly string[], at: number, depth = indentOf(rows[at])): number {
  return rows.findLastIndex((row, index) => index < at && row !== '' && indentOf(row) < depth);
}

/** The loops and tests round a row, as far out as its function. */
function headersOf(rows: readonly string[], at: number): number[] {
  const headers: number[] = [];
  for (let header = above(rows, at); header >= 0; header = above(rows, header)) {
    const parts = [header];
    while (CARRIES_ON.test(rows[header])) {
      header = above(rows, header, indentOf(rows[header]) + 1);
      parts.push(header);
    }
    if (!LOOP_OR_TEST.test(rows[header])) break;
    headers.push(...parts);
  }
  return headers;
}
