/** A span of time as a stopwatch shows it: `0:09`, `1:07`, `1:02:03`. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${sixtieths(minutes)}` : minutes}:${sixtieths(seconds)}`;
}
