import { listLanguagesForPage } from './files';

listLanguagesForPage();
