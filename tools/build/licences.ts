import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const LICENCES = 'licences.txt';

/** These reach the site through a stylesheet or a worker, where Vite's own list does not look. */
const UNLISTED = [
  '@fontsource-variable/inter',
  '@fontsource-variable/jetbrains-mono',
  '@fontsource-variable/source-serif-4',
  '@jridgewell/gen-mapping',
  '@jridgewell/resolve-uri',
  '@jridgewell/sourcemap-codec',
  '@jridgewell/trace-mapping',
  'acorn',
  'katex',
  'lines-and-columns',
  'sucrase',
  'ts-interface-checker',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

/** The licences of the bundled libraries and fonts ask for their notices to go with every copy. */
export function completeLicences(out: string): void {
  for (const name of UNLISTED)
    appendFileSync(
      join(out, LICENCES),
      `\n## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
    );
}
