import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000, isolate: false },
});
