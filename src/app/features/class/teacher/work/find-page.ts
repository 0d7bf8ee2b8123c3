import { ChangeDetectionStrategy, Component, effect, inject, input, resource } from '@angular/core';
import { Router } from '@angular/router';
import { problem } from 'guess-the-word/classroom';
import { workPath } from '../../addresses';
import { ClassHomes } from '../../home/class-homes';
import { NotHere } from '../../not-here';

/** Leads on from an address that names an assignment but not its class. */
@Component({
  selector: 'app-find-work-page',
  imports: [NotHere],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<app-not-here [problem]="found.value() === null ? missing : null" />`,
})
export class FindWorkPage {
  readonly id = input.required<string>();
  readonly part = input.required<string>();

  private readonly homes = inject(ClassHomes);
  protected readonly missing = problem('no-such-work');
  protected readonly found = resource({
    params: this.id,
    loader: ({ params }) => this.homes.findAssignment(params),
  });

  constructor() {
    const router = inject(Router);
    effect(() => {
      const found = this.found.value();
      if (!found) return;
      void router.navigate([...workPath(found.classId, found.id), this.part()], {
        replaceUrl: true,
      });
    });
  }
}
