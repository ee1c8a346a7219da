import { build } from 'vite';
import { expect, test } from 'vitest';
import { trimFonts } from './trim-fonts.ts';
import { woff2Only } from './woff2-only.ts';

async function assetNames(input, plugin) {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    build: { write: false, assetsInlineLimit: 0, rolldownOptions: { input } },
  });
  return output.map(({ fileName }) => fileName);
}

// Assets are cached for good, so new content under an old name would never reach a reader.
test('a font that gains a letter gets a new name', async () => {
  const interWith = async (characters) =>
    (await assetNames('src/site/styles/fonts.css', trimFonts(characters))).find((name) =>
      name.includes('inter-latin'),
    );
  const [before, same, after] = [await interWith('ab'), await interWith('ab'), await interWith('abc')];
  expect(same).toBe(before);
  expect(after).not.toBe(before);
}, 60_000);

test("KaTeX's fonts come in one format", async () => {
  const names = await assetNames('node_modules/katex/dist/katex-swap.css', woff2Only());
  expect(new Set(names.map((name) => name.split('.').at(-1)))).toEqual(new Set(['css', 'woff2']));
});
