import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PICTURES } from 'guess-the-word/records';
import { Picture, PICTURE_LABELS } from '../../shared/picture/picture';
import { LanguageSwitch } from '../../shared/ui/language-switch';
import { messages as uiMessages } from '../../shared/ui/messages';
import { injectPreferences, PreferenceStore } from '../../core/storage/preference-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { BackupCard } from './backup-card';
import { ChoiceField } from './choice-field';
import { messages } from './messages';
import { TrashCard } from './trash-card';

@Component({
  selector: 'app-settings-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BackupCard, ChoiceField, LanguageSwitch, Picture, SayPipe, TrashCard],
  templateUrl: './settings-page.html',
  styles: `
    .pictures {
      --column: 5.5rem;
      max-width: 34rem;
    }
    .pictures label {
      display: grid;
      align-content: start;
      padding: 0.4rem;
      border: 2px solid transparent;
      border-radius: var(--radius);
      background: var(--well);
      line-height: 1.2;
      cursor: pointer;
    }
    .pictures label:has(:checked) {
      border-color: var(--edge);
    }
  `,
})
export class SettingsPage {
  protected readonly m = messages;
  protected readonly store = inject(PreferenceStore);
  protected readonly preferences = injectPreferences();
  protected readonly themes = {
    system: messages.systemTheme,
    light: messages.lightTheme,
    dark: messages.darkTheme,
  };
  protected readonly languageLabel = uiMessages.language;
  protected readonly pictures = PICTURES;
  protected readonly pictureLabels = PICTURE_LABELS;
  protected readonly keyOrders = {
    abc: 'ABC',
    qwerty: 'QWERTY',
    azerty: 'AZERTY',
    qwertz: 'QWERTZ',
  };
  protected readonly timeLimits = {
    normal: messages.normalTime,
    longer: messages.longerTime,
    off: messages.noTime,
  };
}
