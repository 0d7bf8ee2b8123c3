import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { readClassLink } from 'guess-the-word/records';
import { ClassStore } from '../class-store';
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
    }
  `,
})
export class LinkResultsPage {
  readonly link = input.required<string>();

  protected readonly read = computed(() => readClassLink(this.link()));

  constructor() {
    const [store, router] = [inject(ClassStore), inject(Router)];
    effect(async (onCleanup) => {
      const read = this.read();
      if (!read.ok) return;
      let isWanted = true;
      onCleanup(() => (isWanted = false));
      const id = await store.adopt(read.value);
      const path = ['/class/assignment', id, 'results'];
      if (isWanted) await router.navigate(path, { replaceUrl: true });
    });
  }
}
