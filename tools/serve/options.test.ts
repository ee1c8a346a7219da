import { expect, test } from 'vitest';
import { readOptions } from './options.ts';

test('listens on this computer alone, unless told otherwise', () => {
  expect(readOptions([])).toEqual({ port: 4173, host: '127.0.0.1' });
  expect(readOptions(['--port=80', '--host', 'localhost'])).toEqual({ port: 80, host: 'localhost' });
});

test.each([
  [['--port', 'abc'], '"abc"'],
  [['--port', '70000'], '"70000"'],
  [['--port', '1.5'], '"1.5"'],
  [['--port'], '--port'],
  [['--host', ''], '--host'],
  [['--prot', '80'], '--prot'],
  [['stray'], 'stray'],
])('%j is refused, naming %s', (args, cause) => {
  expect(() => readOptions(args)).toThrow(cause);
});
