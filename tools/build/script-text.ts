import { basename } from 'node:path';
import { build, type Plugin } from 'vite';

const REQUEST = /^(.*)\?(small-)?script$/;

/**
 * `import text from './checker.ts?script'` gives that module and its imports as the text of one plain,
 * readable script, which puts its exports in `var checker`. Sandboxed workers and the downloaded game can
 * load nothing, so they are put together from such texts. `?small-script` is the same, minified.
 */
export function scriptText(): Plugin {
  return {
    name: 'script-text',
    enforce: 'pre',
    async load(id) {
      const [, entry, small] = REQUEST.exec(id) ?? [];
      if (!entry) return null;
      const built = await build({
        configFile: false,
        logLevel: 'silent',
        publicDir: false,
        build: {
          write: false,
          minify: Boolean(small),
          lib: { entry, name: basename(entry, '.ts'), formats: ['iife'] },
        },
      });
      const chunk = [built].flat().flatMap((result) => ('output' in result ? [result.output[0]] : []))[0];
      if (!chunk) throw new Error(`${entry} produced no script.`);
      for (const file of chunk.moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return `export default ${JSON.stringify(chunk.code)};`;
    },
  };
}
