import type { Words } from '../words.ts';

export const ruleNames: Words['ruleNames'] = {
  none: '迷宫',
  keys: '钥匙',
  ice: '冰面',
  minotaur: '牛头怪',
};
