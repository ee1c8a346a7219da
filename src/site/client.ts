import { hydrateIslands } from './hydrate.ts';
import { connectProgress } from './progress.ts';
import { connectThemeButton } from './theme.ts';

connectThemeButton();
connectProgress();
hydrateIslands();
