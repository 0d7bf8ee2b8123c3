import { inject, Pipe, type PipeTransform } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { Wording } from './wording';

/** Words a message in the interface's language. It is impure because that language can change. */
@Pipe({ name: 'say', pure: false })
export class SayPipe implements PipeTransform {
  private readonly wording = inject(Wording);

  transform(text: Text | null | undefined): string {
    return text ? this.wording.say(text) : '';
  }
}
