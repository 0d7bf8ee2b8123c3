import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { ClassServer } from '../../../core/server/class-server';
import { CatchesFocus } from '../../../shared/ui/catches-focus';
import { CopyButton } from '../../../shared/ui/copy-button';
import { TextField } from '../../../shared/fields/text-field';
import { Dialog } from '../../../shared/ui/dialog';
import { SayPipe } from '../../../core/languages/say-pipe';
import { messages as roomMessages } from '../room/messages';
import { messages } from './messages';
import { QrCode } from './qr-code';
import { drawQr } from './qr-drawing';

@Component({
  selector: 'app-share-panel',
  imports: [CatchesFocus, CopyButton, Dialog, QrCode, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './share-panel.html',
  styleUrl: './share-panel.css',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'share' },
})
export class SharePanel {
  /** What pupils open. */
  readonly address = input.required<string>();
  /** The join code of work on a server. */
  readonly code = input.required<string | null>();
  readonly needsCard = input.required<boolean>();
  /** As `writeClassLink` gave it, for the projector and for trying the work out. */
  readonly link = input.required<string | null>();
  /** Where the recordings and photos are, if the words have any. */
  readonly media = input.required<{ class: string; work: string } | null>();
  readonly name = input.required<string>();

  protected readonly m = messages;
  protected readonly r = roomMessages;
  protected readonly server = inject(ClassServer);
  protected readonly qr = computed(() => drawQr(this.address()));
  protected readonly snippet = computed(() => snippetOf(this.address(), this.name()));
  protected readonly isLocal = computed(() => {
    const { hostname } = new URL(this.address());
    // A class server has its own advice.
    return !this.server.info() && ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  });
}

/** The browser escapes the name. The frame is in a document that loads nothing. */
function snippetOf(src: string, title: string): string {
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  const attributes = { src, title, width: '100%', height: '720', allow: 'web-share' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
