import type { ReactElement } from 'react';

interface Props {
  title: string;
  lines: string[];
  isCut: boolean;
  cutNote: string;
}

/** What the reader's code printed. */
export function Log({ title, lines, isCut, cutNote }: Props): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <div className="code-log">
      <p className="eyebrow">{title}</p>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
      <pre role="group" aria-label={title} tabIndex={0}>
        {lines.join('\n')}
      </pre>
      {isCut && <p>{cutNote}</p>}
    </div>
  );
}
