import { readdirSync } from 'node:fs';

/** Every built page's path: "", "vectors/", "zh-hant/vectors/". */
export const PAGES: readonly string[] = readdirSync('dist', { recursive: true })
  .map((file) => String(file).replaceAll('\\', '/'))
  .filter((file) => file.endsWith('index.html'))
  .map((file) => file.replace('index.html', ''))
  .sort();
