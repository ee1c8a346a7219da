import { defineConfig } from 'vitest/config';
import { markdown } from './tools/build/markdown.ts';
import { scriptText } from './tools/build/script-text.ts';

/** These replace a module with a stand-in, which must not reach any other test. */
const MOCKING = ['content/code.test.ts', 'src/exercise/code/check.test.ts'];

export default defineConfig({
  plugins: [markdown(), scriptText()],
  cacheDir: '.cache/vitest',
  test: {
    projects: [
      {
        extends: true,
        // Files share their modules, which saves loading and warming up the course for each.
        test: {
          name: 'shared',
          include: ['{src,content,tools,docs}/**/*.test.{ts,tsx}'],
          exclude: MOCKING,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    setupFiles: ['tools/testing/seed.ts'],
    // Guards against hangs only. Speed is measured by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
