// What programs print round a path.

// oxlint-disable-next-line no-control-regex -- the escape codes of a terminal
const INVISIBLE = /\x1b\[[\d;?]{0,40}[a-z]|[\p{Cf}\ufe0e\ufe0f]|\b(?:np|numpy)\.int\d+(?=\()/giu;

const NO_PATH =
  /\bno[ _-]*(?!other|shorter|better|more)(?:\w+ )?(?:path|solution|route|way|exit)|\b(?:unsolvable|unreachable|impossible)\b|(?:\bnot|n't|cannot) (?:be )?(?:found|find|solv|reach|exist)|无解|无路|无法到达|不可达|走不通|(?:没有|找不到|未找到|不存在)[^\n]{0,4}(?:路|解)/;
const NOTHING = /^(?:-1|no|none|null|nil|false|\[\s*\])\.?$/;

const MOST_HEADINGS = 8;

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

/** Such as `path:`, `my route is =` and `solution found!` at the end of its line. */
const PATH_HEADING =
  /(?:path|route|solution|路径)(?! ?(?:length|len\b|cost|size|长度|here|so far))[^\n:=\d([]{0,20}(?:[:=]|$)/gm;
/** A line that tells of the search, or of some other path than the program's own. */
const ASIDE =
  /^\W{0,9}(?:(?:cells|nodes|tiles) )?(?:visit|explor|expand|pop|push|[de][en]queue|queue|stack|check|try|current|debug|dead|back|expect|at\b|访问|回溯|当前).*/gm;

/** What stands under the last heading that announces a path, up to the next aside. */
export function pathSection(text: string): string | undefined {
  const asides = [...text.matchAll(ASIDE)].map(({ index, 0: line }) => [
    index,
    index + line.length,
  ]);
  const heading = [...text.matchAll(PATH_HEADING)]
    .slice(-MOST_HEADINGS)
    .findLast(({ index }) => !asides.some(([from, to]) => from <= index && index < to));
  if (!heading || saysNoPath(text.slice(Math.max(0, heading.index - 12), heading.index + 24))) {
    return undefined;
  }
  const from = heading.index + heading[0].length;
  return text.slice(from, asides.find(([start]) => start >= from)?.[0]);
}

export function withoutAsides(text: string): string {
  return text.replace(ASIDE, '');
}

export function isSourceCode(text: string): boolean {
  return /^(?:#include\b|def \w+\(|import [\w{*]|(?:int|void|func|fn) main\(|public class )/m.test(
    text,
  );
}
