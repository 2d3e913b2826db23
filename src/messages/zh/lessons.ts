export * from './building.ts';
export * from './checking.ts';
export * from './seeing.ts';
export * from './cost-searches.ts';
export * from './real-code.ts';
export * from './scenes.ts';
export * from './searching.ts';
export * from './state-searches.ts';
