import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createIsland } from '../islands.ts';
import { useRendering } from './context.ts';

interface Props {
  /** Its file in src/site/islands/. */
  name: string;
  /** Must survive JSON. */
  props: object;
  /** Added to the props for the prerender alone. */
  serverProps?: object;
  /** Its script is not preloaded, so it costs the script budget nothing until it wakes. */
  lazy?: boolean;
  className?: string;
}

/** An interactive part of a static page: prerendered here, and hydrated as a React root of its own. */
export function Island({ name, props, serverProps, lazy, className }: Props): Promise<ReactElement> {
  const rendering = useRendering();
  const prefix = `i${rendering.islandCount++}`;
  if (!lazy) rendering.modules.add('src/site/mount.ts').add(`src/site/islands/${name}.tsx`);
  // Inside a script element, only these two sequences mean anything to the HTML parser.
  const json = JSON.stringify(props).replace(/<(?=\/script|!--)/gi, '\\u003c');
  return createIsland(name, { ...JSON.parse(json), ...serverProps }).then((element) => (
    <div className={className} data-island={name} data-prefix={prefix} data-lazy={lazy ? '' : undefined}>
      <div dangerouslySetInnerHTML={{ __html: renderToString(element, { identifierPrefix: prefix }) }} />
      <script type="application/json" dangerouslySetInnerHTML={{ __html: json }} />
    </div>
  ));
}
