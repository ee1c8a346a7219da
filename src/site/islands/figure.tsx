import type { ReactElement } from 'react';
import { Figure, type FigureProps } from '../../figure/Figure.tsx';
import { loadFigure } from '../figures.ts';

export default async function figureIsland({
  page,
  ...props
}: Omit<FigureProps, 'definition'> & { page: string }): Promise<ReactElement> {
  return <Figure {...props} definition={await loadFigure(page, props.id)} />;
}
