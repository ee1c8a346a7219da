import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: { include: ['e2e/package/*.test.ts'], testTimeout: 300_000 },
});
