import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { gameMachine } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { layOutChart, SIZES } from './chart-layout';
import { messages } from './messages';
import type { LogEntry } from './round-log';
import { ANY_STATE, type Transition } from './transitions';

/** The machine, drawn from its definition, with one step's state and transitions lit. */
@Component({
  selector: 'app-statechart',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { dir: 'ltr', translate: 'no' },
  templateUrl: './statechart.html',
  styleUrl: './statechart.css',
})
export class Statechart {
  readonly entry = input.required<LogEntry>();

  protected readonly m = messages;
  protected readonly chart = layOutChart(gameMachine);
  protected readonly sizes = SIZES;
  protected readonly anyState = ANY_STATE;

  protected isTaken({ definition }: Transition): boolean {
    return this.entry().transitions.includes(definition);
  }
}
