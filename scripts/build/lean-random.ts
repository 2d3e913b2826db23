import { mending } from './mending.ts';

/** Makes the random generator a module, so that what Clew does not use of it can be left out. */
export const leanRandom = mending('clew-lean-random', {
  'seedrandom/lib/tychei.js': [
    [
      '(function(global, module, define) {',
      'export default (seed) => ({ int32: new XorGen(seed).next });',
    ],
    [/if \(module && module.exports\)[^]*/, ''],
  ],
});
