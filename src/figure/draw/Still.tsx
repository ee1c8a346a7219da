import type { ReactElement } from 'react';
import { runsOf } from './lettering.ts';
import { pathData, tenths } from './path.ts';
import type { Drawing, Size } from './shapes.ts';

/** The same drawing as SVG. It is prerendered, so a figure shows before any script runs, or if none does. */
export function Still({ drawing, size }: { drawing: Drawing; size: Size }): ReactElement {
  return (
    <svg
      viewBox={`0 0 ${size.width} ${size.height}`}
      strokeLinecap="round"
      strokeLinejoin="round"
      stroke="currentColor"
      fill="currentColor"
    >
      {drawing.shapes.map(({ path, tone, opacity, weight, dash, hasSquareEnds, fill }, index) => (
        <path
          key={index}
          d={pathData(path)}
          className={`tone-${tone}`}
          opacity={opacity === 1 ? undefined : opacity}
          fillOpacity={fill}
          strokeWidth={weight}
          strokeDasharray={dash.map(tenths).join(' ') || undefined}
          strokeLinecap={hasSquareEnds ? 'butt' : undefined}
        />
      ))}
      {drawing.texts.map(({ text, font, size, tone, center }, index) => (
        <text
          key={index}
          className={`tone-${tone}`}
          x={Math.round(center.x)}
          textAnchor="middle"
          stroke="none"
        >
          {runsOf(text, font, size).map((run, runIndex) => (
            <tspan
              key={runIndex}
              y={Math.round(center.y + size * 0.34 + run.drop)}
              style={{ font: run.font }}
            >
              {run.text}
            </tspan>
          ))}
        </text>
      ))}
    </svg>
  );
}
