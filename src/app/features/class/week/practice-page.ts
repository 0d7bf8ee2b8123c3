import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { filter } from 'rxjs';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { messages as join } from '../../../shared/join/messages';
import { LEARNING } from '../../../shared/learn/sitting';
import { SittingPage } from '../../../shared/learn/sitting-page';
import { PupilPractice } from './pupil-practice';

@Component({
  selector: 'app-practice-page',
  imports: [SittingPage],
  providers: [{ provide: LEARNING, useFactory: () => inject(PupilPractice).learning$ }],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: '<app-sitting-page back="/me" [backLabel]="join.myWork" />',
})
export class PracticePage {
  protected readonly join = join;

  constructor() {
    leaveWhenSignedOut();
  }
}

export function leaveWhenSignedOut(): void {
  const router = inject(Router);
  inject(PupilTokens)
    .pupil.value$.pipe(
      filter((token) => !token),
      takeUntilDestroyed(),
    )
    .subscribe(() => router.navigate(['/me'], { replaceUrl: true }));
}
