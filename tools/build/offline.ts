import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Only a host or a crawler asks for these. */
const ONLINE_ONLY = ['404.html', 'sitemap.xml'];

/** Writes offline.js, the service worker. It lists every file in `out`, so it is built after the pages. */
export async function buildServiceWorker(out: string): Promise<void> {
  const release = readdirSync(out, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(out, file)).isFile() && !ONLINE_ONLY.includes(file))
    .sort()
    .map((file) => {
      const url = file.replaceAll('\\', '/');
      // An asset's name already holds its hash.
      if (url.startsWith('assets/')) return { url, revision: null };
      return {
        url,
        revision: createHash('sha256')
          .update(readFileSync(join(out, file)))
          .digest('hex')
          .slice(0, 16),
      };
    });
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { RELEASE: JSON.stringify(release), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: out,
      emptyOutDir: false,
      lib: {
        entry: 'src/site/offline/worker.ts',
        formats: ['iife'],
        name: 'offline',
        fileName: () => 'offline.js',
      },
    },
  });
}
