import { Injectable } from '@angular/core';
import { StoredText } from './stored-text';

/** What makes this device a pupil's, or a class's tablet. */
@Injectable({ providedIn: 'root' })
export class PupilTokens {
  /** Of the pupil who is signed in, by their card or by a tap on their name. */
  readonly pupil = new StoredText('pupil');
  readonly tablet = new StoredText('tablet');
}
