import { inject, isDevMode, provideAppInitializer } from '@angular/core';
import {
  bootstrapApplication,
  REMOVE_STYLES_ON_COMPONENT_DESTROY,
} from '@angular/platform-browser';
import {
  provideRouter,
  TitleStrategy,
  withComponentInputBinding,
  withHashLocation,
  withNavigationErrorHandler,
} from '@angular/router';
import { provideServiceWorker } from '@angular/service-worker';
import { routes } from './app/routes';
import { storeLastWrites } from './app/core/session/last-writes';
import { provideAppearance } from './app/shell/appearance';
import { isFramed } from './app/shell/frame';
import { Languages } from './app/core/languages/languages';
import { showNotLoaded } from './app/shell/not-loaded';
import { Shell } from './app/shell/shell';
import { RecordStore } from './app/core/storage/record-store';
import { provideDoubleTapGuard } from './app/core/browser/double-tap-guard';
import { PageTitle } from './app/core/browser/page-title';
import { SpeechUnlock } from './app/core/speech/speech-unlock';
import { variantProviders } from './app/variant-providers';

const providers = [
  provideRouter(
    routes,
    // Hash routes need nothing of the host, and keep a class link's words off the network.
    withHashLocation(),
    withComponentInputBinding(),
    withNavigationErrorHandler(showNotLoaded),
  ),
  { provide: TitleStrategy, useExisting: PageTitle },
  provideServiceWorker('ngsw-worker.js', { enabled: !isDevMode() && !isFramed }),
  // Blocked Web Storage refuses to be read, and then holds nothing.
  provideAppInitializer(() => void storeLastWrites(inject(RecordStore)).catch(() => null)),
  provideAppInitializer(() => inject(Languages).start()),
  // Adding the ending's style sheets again after each round would restyle the whole page.
  { provide: REMOVE_STYLES_ON_COMPONENT_DESTROY, useValue: false },
  provideAppearance(),
  provideDoubleTapGuard(),
  provideAppInitializer(() => void inject(SpeechUnlock)),
  variantProviders,
];

// See public/boot.js.
if (!document.documentElement.hasAttribute('data-cannot-start')) {
  bootstrapApplication(Shell, { providers }).catch(console.error);
}
