import { bootstrapApplication } from '@angular/platform-browser';
import {
  provideRouter,
  TitleStrategy,
  withComponentInputBinding,
  withHashLocation,
} from '@angular/router';
import { routes } from './app/routes';
import { Shell } from './app/shell/shell';
import { provideDoubleTapGuard } from './app/ui/double-tap-guard';
import { PageTitle } from './app/ui/page-title';
import { variantProviders } from './app/variant-providers';

bootstrapApplication(Shell, {
  providers: [
    // Hash routes need nothing of the host, and keep a class link's words off the network.
    provideRouter(routes, withHashLocation(), withComponentInputBinding()),
    { provide: TitleStrategy, useExisting: PageTitle },
    provideDoubleTapGuard(),
    variantProviders,
  ],
}).catch(console.error);
