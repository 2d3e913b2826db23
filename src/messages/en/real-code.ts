export const realCode = {
  language: 'Language of the code',
  runs: (path: string) => `This is the file that runs: ${path}`,
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'Copying is blocked here. Download it instead.',
  download: 'Download',
  check: 'To check it on a series of mazes:',
  run: 'To print a maze of 12 by 8 cells:',
};
