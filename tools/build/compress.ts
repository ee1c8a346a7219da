import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Fonts and pictures are compressed already. */
const TEXT_FILES = /\.(html|css|js|json|svg|xml|txt)$/;
/** The top quality, 11, takes three times as long to save 2%. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** Writes a .br and a .gz beside each text file, so that a server has nothing to compress while a page loads. */
export async function writeCompressedCopies(out: string): Promise<void> {
  const files = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((file) =>
    TEXT_FILES.test(file),
  );
  await Promise.all(
    files.map(async (file) => {
      const path = join(out, file);
      const content = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(content, BROTLI));
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
