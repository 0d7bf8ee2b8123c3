// Settings: the player's preferences, backups, and what was deleted lately.
import { supportMessages } from '../../shared/options/messages';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormControl, FormRecord } from '@angular/forms';
import { KEY_ORDERS } from 'guess-the-word/records';
import { SayPipe } from '../../core/languages/say-pipe';
import { PreferenceStore } from '../../core/storage/preference-store';
import { CheckboxField } from '../../shared/fields/checkbox-field';
import { ChoiceField } from '../../shared/fields/choice-field';
import { FORMS } from '../../shared/fields/forms';
import { choicesOf } from '../../shared/fields/select-field';
import { Picture, PICTURE_LABELS } from '../../shared/picture/picture';
import { VoiceChoice } from '../../shared/speech/voice-choice';
import { LanguageSwitch } from '../../shared/ui/language-switch';
import { messages as uiMessages } from '../../shared/ui/messages';
import { BackupCard } from './backup-card';
import { messages as m } from './messages';
import { TrashCard } from './trash-card';

const CHOICES = ['theme', 'picture', 'keyOrder', 'timeLimits'] as const;
const READING = ['readerTypeface', 'wideSpacing', 'tint'] as const;
const SWITCHES = ['typeToGuess', 'sound', 'vibration', 'young', 'onlineVoices'] as const;

@Component({
  selector: 'app-settings-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BackupCard,
    CheckboxField,
    ChoiceField,
    FORMS,
    LanguageSwitch,
    Picture,
    SayPipe,
    TrashCard,
    VoiceChoice,
  ],
  templateUrl: './settings-page.html',
  styles: '.pictures { --column: 5.5rem; max-width: 34rem } app-picture { width: 100% }',
})
export class SettingsPage {
  protected readonly m = m;
  protected readonly languageLabel = uiMessages.language;
  protected readonly reading = READING;
  protected readonly supports = supportMessages;
  protected readonly switches = SWITCHES;
  protected readonly themes = choicesOf({
    system: m.systemTheme,
    light: m.lightTheme,
    dark: m.darkTheme,
  });
  protected readonly pictures = choicesOf(PICTURE_LABELS);
  protected readonly keyOrders = KEY_ORDERS.map((value) => ({ value, label: value.toUpperCase() }));
  protected readonly timeLimits = choicesOf({
    normal: m.normalTime,
    longer: m.longerTime,
    off: m.noTime,
  });
  protected readonly form = new FormRecord<FormControl>({});

  constructor() {
    const store = inject(PreferenceStore);
    // Each is stored alone, so that it cannot undo another tab's choice of a different one.
    for (const name of [...CHOICES, ...READING, ...SWITCHES]) {
      const control = new FormControl();
      control.valueChanges.subscribe((value) => store.change({ [name]: value }));
      this.form.addControl(name, control);
    }
    store.preferences$
      .pipe(takeUntilDestroyed())
      .subscribe((preferences) => this.form.patchValue({ ...preferences }, { emitEvent: false }));
  }
}
