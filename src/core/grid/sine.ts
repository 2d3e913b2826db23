/**
 * The sine of an angle in whole turns. Unlike `Math.sin` it uses only arithmetic that every engine
 * rounds alike, so it may decide a maze.
 */
export function sine(turns: number): number {
  const signed = turns - Math.round(turns);
  const folded = Math.abs(signed) > 0.25 ? Math.sign(signed) / 2 - signed : signed;
  const angle = 2 * Math.PI * folded;
  const squared = angle * angle;
  let series = 1;
  for (let n = 16; n > 0; n -= 2) series = 1 - (series * squared) / (n * (n + 1));
  return angle * series;
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}
