// Reloads the page when a file of `hangman serve --plugin` is saved.
import { concatMap, distinctUntilChanged, filter, skip, takeWhile, timer } from 'rxjs';

const editionOfPlugins = () =>
  fetch('served-plugins/edition?ngsw-bypass')
    .then((response) => response.text())
    .catch(() => null);

export function watchPlugins(): void {
  timer(0, 700)
    .pipe(
      concatMap(editionOfPlugins),
      filter((edition) => edition !== null),
      // A server that others can reach gives none: its pages are pupils', and must not reload.
      takeWhile(Boolean),
      distinctUntilChanged(),
      skip(1),
    )
    .subscribe(() => location.reload());
}
