import type { Rolldown } from 'vite';

/**
 * Left alone, the bundler gives each shared module a file of its own, and a chapter asks for seventeen.
 * A group takes its modules' imports too, unless an earlier group has them.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // First, or the kit would take the helpers that the two share, and pages with no figure would load it.
  { name: 'shell', tags: ['$initial'] },
  { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ },
  // The playground has a panel and numbers, but not the rest of a figure.
  {
    name: 'panel-kit',
    test: /src[\\/]figure[\\/](host[\\/])?(PanelView|Numbers|Fallback|ControlView|useAnimation|handles|marks|panels)\.tsx?$/,
  },
  { name: 'figure-kit', test: /src[\\/]figure[\\/](Figure|strokes)\.tsx?$/ },
];

/** Loading these does nothing, so a page that imports #core or #figure gets only the modules that it uses. */
export const NO_SIDE_EFFECTS = [{ test: /src[\\/](core|figure|text)[\\/].*\.tsx?$/, sideEffects: false }];
