import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { readClassLink } from 'guess-the-word/records';
import { workPath } from '../addresses';
import { ClassHomes } from '../home/class-homes';
import { LinkProblem } from '../link-problem';

/** The address holds the list, so it leads to the results on any device. */
@Component({
  selector: 'app-link-results-page',
  imports: [LinkProblem],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let opened = read();
    @if (!opened.ok) {
      <app-link-problem [message]="opened.text" />
    } @else if (failure(); as failure) {
      <app-link-problem [message]="failure" />
    }
  `,
})
export class LinkResultsPage {
  readonly link = input.required<string>();

  protected readonly read = computed(() => readClassLink(this.link()));
  protected readonly failure = signal<Text | null>(null);

  constructor() {
    const [homes, router] = [inject(ClassHomes), inject(Router)];
    effect(async (onCleanup) => {
      const read = this.read();
      if (!read.ok) return;
      let isWanted = true;
      onCleanup(() => (isWanted = false));
      const reply = await homes.adoptLink(read.value);
      if (!isWanted) return;
      if (reply.ok) await router.navigate(workPath(reply.classId, reply.id), { replaceUrl: true });
      else this.failure.set(reply.text);
    });
  }
}
