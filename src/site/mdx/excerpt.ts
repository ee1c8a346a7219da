/** One top-level declaration, with the comment above it. It relies on Prettier's layout of the source. */
export function excerpt(source: string, name: string): string {
  const lines = source.split(/\r?\n/);
  const declaration = new RegExp(`^(export )?(function\\*?|const|type|interface|class) ${name}\\b`);
  const start = lines.findIndex((line) => declaration.test(line));
  if (start < 0) throw new Error(`There is no top-level declaration of "${name}"`);
  const end = lines.findIndex((line, index) => index >= start && /^(}|\S.*;)$/.test(line));
  const commentStart = lines.slice(0, start).findLastIndex((line) => !/^(\/\/|\/\*\*| \*)/.test(line)) + 1;
  return lines
    .slice(commentStart, end + 1)
    .join('\n')
    .replace(/^export /m, '');
}
