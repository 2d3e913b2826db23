/** Long enough for any browser to have begun reading the file. */
const KEEP_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
