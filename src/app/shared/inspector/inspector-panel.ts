// The inspector: the running statechart, its events and its context, with the answer masked.
import {
  ChangeDetectionStrategy,
  Component,
  effect,
  input,
  signal,
  untracked,
} from '@angular/core';
import { gameMachine } from 'guess-the-word/engine';
import type { LocalSession } from '../../core/session/local-session';
import { SayPipe } from '../../core/languages/say-pipe';
import { EventLog } from './event-log';
import { formatJson } from './format-json';
import { HostedInspector } from './hosted-inspector';
import { messages } from './messages';
import { RoundFiles } from './round-files';
import { RoundLog, type LogEntry } from './round-log';
import { Statechart } from './statechart';
import { describeTransition, sentenceOf, statesOf } from './transitions';

@Component({
  selector: 'app-inspector-panel',
  imports: [EventLog, HostedInspector, RoundFiles, SayPipe, Statechart],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './inspector-panel.html',
  styleUrl: './inspector-panel.css',
})
export class InspectorPanel {
  readonly session = input.required<LocalSession>();

  protected readonly m = messages;
  protected readonly log = signal<RoundLog | null>(null);
  /** Has played a round from a file. */
  protected readonly opened = signal<LocalSession['actor'] | null>(null);
  protected readonly formatJson = formatJson;
  protected readonly chartAsText = statesOf(gameMachine)
    .flatMap(({ transitions }) => transitions)
    .map(sentenceOf);

  constructor() {
    effect((onCleanup) => {
      const actor = this.opened() ?? this.session().actor;
      const log = untracked(() => new RoundLog(actor));
      this.log.set(log);
      onCleanup(() => log.close());
    });
  }

  protected step(log: RoundLog, by: number): void {
    const entry = log.entries()[log.entries().indexOf(log.selected()) + by];
    if (entry) log.select(entry);
  }

  protected transitionsOf({ transitions }: LogEntry): string[] {
    return transitions.map(describeTransition).map(sentenceOf);
  }
}
