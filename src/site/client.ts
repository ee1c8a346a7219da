import { hydrateIslands } from './hydrate.ts';
import { connectThemeButton } from './theme.ts';

connectThemeButton();
hydrateIslands();
