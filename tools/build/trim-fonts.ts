import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const CACHE = '.cache/fonts';
const TEXT_FONTS = /-(latin|greek)-wght-.*\.woff2$/;

const span = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** ASCII, Greek, punctuation, signs and a few accents. Any other character comes from a fallback font. */
const CHARACTERS = `${span(0x20, 0x7e)}${span(0xa0, 0xbf)}×÷éöü${span(0x391, 0x3c9)}${span(0x2000, 0x22ff)}`;

async function trim(name: string, font: Buffer): Promise<Buffer> {
  const options = {
    targetFormat: 'woff2' as const,
    variationAxes: { wght: { min: 400, max: 700 } },
    // Code is set without ligatures.
    keepFeatures: name.includes('mono') ? [] : ['kern', 'liga', 'calt', 'tnum', 'ccmp', 'locl'],
  };
  const key = createHash('sha256')
    .update(font)
    .update(JSON.stringify([CHARACTERS, options]))
    .digest('hex');
  const cached = `${CACHE}/${key}.woff2`;
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(cached, await subsetFont(font, CHARACTERS, options));
  }
  return readFileSync(cached);
}

/** Halves the text fonts, by leaving out the weights, letters and features that the site does not use. */
export function trimFonts(): Plugin {
  return {
    name: 'trim-fonts',
    async generateBundle(_, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === 'asset' && TEXT_FONTS.test(name))
          file.source = await trim(name, Buffer.from(file.source));
      }
    },
  };
}
