import { ChangeDetectionStrategy, Component, inject, input, model, signal } from '@angular/core';
import { eventsOf, gameMachine, type Game, type Text } from 'guess-the-word/engine';
import { roundFileFormat } from 'guess-the-word/records';
import { createActor } from 'xstate';
import { download } from '../../core/browser/download';
import { SayPipe } from '../../core/languages/say-pipe';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { FileButton } from '../fields/file-button';
import { messages } from './messages';
import { roundAsTest } from './round-test';

/** A round as one attachment to a bug report, or as a test. */
@Component({
  selector: 'app-round-files',
  imports: [FileButton, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    <h2>{{ m.files | say }}</h2>
    <div class="row">
      <button class="small" type="button" (click)="save('json')">{{ m.saveRound | say }}</button>
      <button class="small" type="button" (click)="save('spec.mjs')">{{ m.saveTest | say }}</button>
      <app-file-button accept=".json" [label]="m.openRound" (picked)="open($event)" />
    </div>
    <small class="muted">{{ m.holdsAnswer | say }}</small>
    <p class="notice error" role="alert">{{ problem() | say }}</p>
  `,
})
export class RoundFiles {
  /** Whose round is saved. */
  readonly actor = input.required<Game['actor']>();
  readonly opened = model<Game['actor'] | null>(null);

  protected readonly m = messages;
  protected readonly problem = signal<Text | null>(null);
  private readonly registry = inject(VariantRegistry);

  protected save(ending: 'json' | 'spec.mjs'): void {
    const {
      context: { variant, round },
      value: state,
    } = this.actor().getSnapshot();
    if (!round) return;
    const text =
      ending === 'json'
        ? JSON.stringify(roundFileFormat.write({ variant: variant.id, round }), null, 2)
        : roundAsTest(variant, round, state);
    download(
      `${variant.id}-round.${ending}`,
      text,
      ending === 'json' ? 'application/json' : 'text/javascript',
    );
  }

  protected async open(file: File): Promise<void> {
    const read = roundFileFormat.read(await new Response(file).json().catch(() => null));
    if (!read.ok) return this.problem.set(messages.notRound);
    const variant = this.registry.find(read.value.variant);
    this.problem.set(variant ? null : messages.otherVariant({ id: read.value.variant }));
    if (!variant) return;
    const actor = createActor(gameMachine, { input: { variant } }).start();
    for (const event of eventsOf(read.value.round)) actor.send(event);
    this.opened.set(actor);
  }
}
