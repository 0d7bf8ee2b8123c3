import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { LANGUAGES } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { Voices } from '../../core/speech/voices';
import { injectPreferences, PreferenceStore } from '../../core/storage/preference-store';
import { SelectField } from '../fields/select-field';
import { messages } from './messages';

const nameOf = (code: string, language: string) =>
  new Intl.DisplayNames(language, { type: 'language' }).of(code)!;

/** Chooses the voice of a language, and lets the player hear it. Without voices it is not there. */
@Component({
  selector: 'app-voice-choice',
  imports: [SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row bottom', '[hidden]': '!voice()' },
  template: `
    @if (voice(); as voice) {
      @if (!language()) {
        <app-select-field
          [label]="m.voicesOf"
          [choices]="languages()"
          [value]="shown()"
          (changed)="picked.set($event)"
        />
      }
      <app-select-field
        [label]="m.voice"
        [choices]="choices()"
        [value]="voice.voiceURI"
        (changed)="choose($event)"
      />
      <button type="button" (click)="hear()">{{ m.tryVoice | say }}</button>
    }
  `,
  styles: 'app-select-field { flex: 1 1 9rem }',
})
export class VoiceChoice {
  /** Without it, the player chooses the language too. */
  readonly language = input<string>();

  protected readonly m = messages;
  private readonly voices = inject(Voices);
  private readonly store = inject(PreferenceStore);
  private readonly preferences = injectPreferences();
  private readonly interfaceLanguage = inject(Wording).language;

  protected readonly picked = signal<string | null>(null);
  protected readonly languages = computed(() =>
    LANGUAGES.filter(({ code }) => this.voices.voiceFor(code))
      .map(({ code }) => ({ value: code, label: nameOf(code, this.interfaceLanguage()) }))
      .sort((one, other) => one.label.localeCompare(other.label, this.interfaceLanguage())),
  );
  protected readonly shown = computed(() => {
    const likely = [this.picked(), this.preferences().wordsLanguage, this.interfaceLanguage()];
    return (
      this.language() ??
      likely.find((code) => code && this.voices.voiceFor(code)) ??
      this.languages()[0]?.value ??
      'en'
    );
  });
  protected readonly voice = computed(() => this.voices.voiceFor(this.shown()));
  protected readonly choices = computed(() =>
    this.voices.voicesFor(this.shown()).map(({ voiceURI, name, lang }) => ({
      value: voiceURI,
      label: name.includes('(') ? name : `${name} (${lang})`,
    })),
  );

  protected choose(voiceURI: string): void {
    this.store.change({ voices: { ...this.preferences().voices, [this.shown()]: voiceURI } });
    this.hear();
  }

  /** The language's own name is a word that every language has, and gives no answer away. */
  protected hear(): void {
    this.voices.speak(nameOf(this.shown(), this.shown()), this.shown());
  }
}
