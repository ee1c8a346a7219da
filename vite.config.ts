import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { CHUNKS, NO_SIDE_EFFECTS } from './tools/build/chunks.ts';
import { devPages } from './tools/build/dev-pages.ts';
import { LICENCES } from './tools/build/licences.ts';
import { markdown } from './tools/build/markdown.ts';
import { prerender, SERVER_ENTRY, SERVER_OUT } from './tools/build/prerender.ts';
import { OLDEST_BROWSERS } from './tools/build/targets.ts';
import { trimFonts } from './tools/build/trim-fonts.ts';
import { woff2Only } from './tools/build/woff2-only.ts';
import { scriptText } from './tools/build/script-text.ts';

export default defineConfig({
  // Relative addresses let one build work at any depth on any host.
  base: './',
  appType: 'mpa',
  cacheDir: '.cache/vite',
  plugins: [markdown(), react(), scriptText(), woff2Only(), trimFonts(), devPages()],
  // Otherwise the watcher misses a second save within 50 ms of the first, such as a formatter's.
  server: { watch: { awaitWriteFinish: { stabilityThreshold: 60, pollInterval: 20 } } },
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  environments: {
    client: {
      build: {
        target: OLDEST_BROWSERS,
        manifest: true,
        license: { fileName: LICENCES },
        // The Content-Security-Policy allows no data: fonts.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          treeshake: { moduleSideEffects: NO_SIDE_EFFECTS },
          output: { codeSplitting: { groups: CHUNKS } },
        },
      },
    },
    ssr: { build: { ssr: SERVER_ENTRY, outDir: SERVER_OUT, copyPublicDir: false } },
  },
  builder: { buildApp: prerender },
});
