import type { ReactElement } from 'react';

type IslandModule = { default(props: never): ReactElement | Promise<ReactElement> };

const modules = import.meta.glob<IslandModule>('./islands/*.tsx');

/** An island is a file in islands/ that turns JSON props into an element, on the server and in the browser. */
export async function createIsland(name: string, props: unknown): Promise<ReactElement> {
  const load = modules[`./islands/${name}.tsx`];
  if (!load) throw new Error(`There is no island named "${name}"`);
  return (await load()).default(props as never);
}
