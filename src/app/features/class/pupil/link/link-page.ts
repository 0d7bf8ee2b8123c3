// Class work with no server: a link holds the words, and a code takes the result back.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { PupilStore } from '../../../../core/storage/pupil-store';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { VariantRegistry } from '../../../../core/variants/variant-registry';
import { openClassGame } from '../../class-game';
import { LinkProblem } from '../../link-problem';
import { messages as common } from '../../messages';
import { messages } from '../messages';
import { RunPlayer } from './run-player';
import { RunStore } from './run-store';
import { WhoIsPlaying } from './who-is-playing';

/** Where a class link leads. It finds out who is playing, and which of their tries this is. */
@Component({
  selector: 'app-link-page',
  imports: [LinkProblem, RunPlayer, SayPipe, WhoIsPlaying],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './link-page.html',
  styles: '.page { max-width: 34rem } h1 { overflow-wrap: anywhere }',
})
export class LinkPage {
  readonly link = input<string>();
  /** The id of the pupil. */
  readonly as = input<string>();
  /** The last one by default. */
  readonly attempt = input<string>();
  /** In the address, so that practice outlasts a reload and Back leads to the summary. */
  readonly practice = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly store = inject(RunStore);
  protected readonly pupils = inject(PupilStore).pupils;
  private readonly variants = inject(VariantRegistry).variants;
  protected readonly opened = computed(() => openClassGame(this.link(), this.variants));
  protected readonly pupil = computed(() => this.pupils()?.find(({ id }) => id === this.as()));
  private readonly pupilId = computed(() => this.pupil()?.id);
  private readonly player = computed(() => {
    const [id, { game }] = [this.pupilId(), this.opened()];
    return id && game ? { id, game } : undefined;
  });

  protected readonly runs = rxResource({
    params: this.player,
    stream: ({ params: { id, game } }) => this.store.watch(id, game),
    defaultValue: [],
  });
  protected readonly run = computed(() => {
    const runs = this.runs.value();
    return runs.find(({ attempt }) => String(attempt) === this.attempt()) ?? runs.at(-1);
  });
  protected readonly hasBegun = resource({
    params: () => (this.runs.status() === 'resolved' && !this.run() ? this.player() : undefined),
    loader: ({ params: { id, game } }) => this.store.beginUnlessLeftOver(id, game),
  });
}
