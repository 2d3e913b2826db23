/** Long enough for any browser to have begun reading the file. */
const KEEP_MS = 60_000;

/** Hands the user a file. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
