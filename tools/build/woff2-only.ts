import type { Plugin } from 'vite';

const OLDER_FORMATS = /,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g;

/** KaTeX lists each font in three formats, and every browser that runs the site reads the first. */
export function woff2Only(): Plugin {
  return {
    name: 'woff2-only',
    config: () => ({
      css: {
        postcss: {
          plugins: [
            {
              postcssPlugin: 'woff2-only',
              Once: (sheet) =>
                void sheet.walkDecls('src', (source) => {
                  source.value = source.value.replace(OLDER_FORMATS, '');
                }),
            },
          ],
        },
      },
    }),
  };
}
