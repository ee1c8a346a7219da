import { hydrateIslands } from './hydrate.ts';
import { connectLanguageLinks, offerOtherLanguage } from './language.ts';
import { connectOffline } from './offline/connect.ts';
import { connectProgress } from './progress.ts';
import { connectSearch } from './search/connect.ts';
import { connectThemeButton } from './theme.ts';

hydrateIslands();
connectThemeButton();
connectProgress();
connectLanguageLinks();
offerOtherLanguage();
connectSearch();
connectOffline();
