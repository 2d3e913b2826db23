import manifest from '../package.json' with { type: 'json' };

/** The oldest version of each browser in package.json's `browserslist`, by its name there. */
export const OLDEST = Object.fromEntries(manifest.browserslist.map((line) => line.split(' >= ')));

/** The same, as Vite names them. */
export const TARGET = Object.entries(OLDEST).map(
  ([name, version]) => name.replace('_saf', '') + version,
);
