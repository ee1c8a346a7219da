import type { Plugin } from 'vite';

/** KaTeX lists each font in three formats, and every browser that runs the site reads the first. */
export function woff2Only(): Plugin {
  return {
    name: 'woff2-only',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          if (/\.(woff|ttf)$/.test(name)) Reflect.deleteProperty(bundle, name);
          if (file.type !== 'asset' || !name.endsWith('.css')) continue;
          file.source = String(file.source).replace(/,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g, '');
        }
      },
    },
  };
}
