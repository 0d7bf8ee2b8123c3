// What this device knows of the site's class server, for any page that only leads there.
import { computed, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { INFO_PATH, type ServerInfo } from 'guess-the-word/classroom';
import { from, shareReplay, type Observable } from 'rxjs';
import { StoredText } from './stored-text';

/** Whether this site has a class server. A static one answers with the `null` of its own file. */
@Injectable({ providedIn: 'root' })
export class ClassServer {
  readonly info$: Observable<ServerInfo | null> = from(fetchInfo()).pipe(shareReplay(1));
  /** Undefined until it is known. */
  readonly info = toSignal(this.info$);
  /** This site as other devices reach it. */
  readonly site = computed(() => this.info()?.address ?? new URL('.', document.baseURI).href);
}

/** A server that is away for the moment is still this site's server, so its last answer stands. */
async function fetchInfo(): Promise<ServerInfo | null> {
  const last = new StoredText('server');
  const response = await fetch(INFO_PATH, { cache: 'no-cache' }).catch(() => null);
  const isAway = !response || response.status >= 500;
  const text = isAway ? last.value : await response.text().catch(() => last.value);
  const info = infoIn(text);
  last.set(info && text);
  return info;
}

function infoIn(text: string | null): ServerInfo | null {
  try {
    const info = JSON.parse(text ?? 'null');
    return info?.protocol ? info : null;
  } catch {
    return null;
  }
}
