// What programs print round a path.

// oxlint-disable-next-line no-control-regex -- the escape codes of a terminal
const INVISIBLE = /\x1b\[[\d;?]{0,40}[a-z]|[\p{Cf}\ufe0e\ufe0f]|\b(?:np|numpy)\.int\d+(?=\()/giu;

const NO_PATH =
  /\bno[ _-]*(?:\w+ )?(?:path|solution|route|way|exit)|\b(?:unsolvable|unreachable|impossible)\b|(?:\bnot|n't|cannot) (?:be )?(?:found|find|solv|reach|exist)|无解|无路|无法到达|不可达|走不通|(?:没有|找不到|未找到|不存在)[^\n]{0,4}(?:路|解)/;
const NOTHING = /^(?:-1|no|none|null|nil|false|\[\s*\])\.?$/;

const FIGURE = String.raw`\d{1,12}(?:[.,]\d{3}|\.\d{1,20})?`;
const MEASURES = 'length|len|steps|moves|cost|distance|dist|visited|explored|expanded|total|time';
/** Such as `length: 22`, `22 moves` and `size 9x9`, but not the first number of a list. */
const TALLY = new RegExp(
  [
    String.raw`\b(?:${MEASURES})(?: is| of| was)? ?[:=]? ?${FIGURE}(?![\d.]*[ ,]{0,3}(?:[\d×*]|-?>|(?:[udlrnesw]+|a|up|down|left|right|north|south|east|west)\b))`,
    String.raw`(?<![\d.]|(?:up|down|left|right|north|south|east|west) )${FIGURE} ?(?:steps?|moves?|cells?|tiles?|nodes?|ms|seconds?)\b(?! ?(?:to the )?(?:up|down|left|right|north|south|east|west))`,
    String.raw`(?<!\d)\d{1,5} ?[x×] ?\d{1,5}(?= maze)|(?<=(?:size|maze):? )\d+ ?[x×] ?\d+`,
    String.raw`(?<!\d)\d{1,9}\.\d{1,20} ?s\b`,
    String.raw`(?<![\d-])\d{4}-\d\d-\d\d(?![\d-])(?:[ t]\d\d:\d\d(?::\d\d)?)?`,
    String.raw`(?:长度|步数|共)[为是:]? ?\d+ ?步?`,
  ].join('|'),
  'g',
);
/** Such as `step 3`, `3.` and `#3`. */
const NUMBERING =
  /\bstep ?#?\d+|\bmove ?#?\d+ ?:|第 ?\d+ ?步|^[ \t]{0,20}(?:#\d+|\[\d+\](?= )|\d+(?:[.)](?!\d)| ?:(?!\d+\s*$)))/gm;

/** As NumPy saves whole numbers. */
const EXPONENT = /\b\d(?:\.\d{1,20})?e\+\d\d?\b/g;
/** The two ends, announced before the path. */
const ENDS = /\bstart ?[:=] ?\(\d+, ?\d+\)[\s,]{1,9}(?:goal|end|exit) ?[:=] ?\(\d+, ?\d+\)/g;

/** The text in small letters and plain forms, without colours. */
export function plainText(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/\r\n?/g, '\n')
    .toLowerCase()
    .replace(EXPONENT, (number) => String(Number(number)));
}

export function saysNoPath(text: string): boolean {
  return NO_PATH.test(text) || NOTHING.test(text.trim());
}

/** Leaves out the numbers that are no part of a path. */
export function withoutTallies(text: string): string {
  return text.replace(ENDS, ' ').replace(NUMBERING, ' ').replace(TALLY, ' ');
}

/** Where the visited cells and the path are both printed, the part that is headed as the path. */
export function pathSection(text: string): string | undefined {
  const headings = /(?:(path|route|solution|路径)|visit|explor|访问)[^\n:\d([]{0,20}:/g;
  let [from, to] = [-1, text.length];
  let others = false;
  for (const { 0: heading, 1: isPath, index } of text.matchAll(headings)) {
    if (/length|cost|长度/.test(heading)) continue;
    if (isPath) [from, to] = [index, text.length];
    else if (from >= 0) to = Math.min(to, index);
    others ||= !isPath;
  }
  return others && from >= 0 ? text.slice(from, to) : undefined;
}
