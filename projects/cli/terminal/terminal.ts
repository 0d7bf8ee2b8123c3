// Reading lines, and printing styled text that cannot harm the terminal.
import { inEnglish, wording, type Catalogue, type Say, type Text } from 'guess-the-word/engine';
import type { Runtime } from '../runtime';
import type { InterfaceLanguage } from '../interface-language';
import { messages as m } from '../messages';
import { wrap } from './layout';
import { styled, type Style } from './line';
import { LineReader } from './line-reader';
import { Printer } from './printer';

/** The three standard streams and the interface's language, as every command uses them. */
export class Terminal {
  readonly out: Printer;
  readonly err: Printer;
  readonly input: LineReader;
  language = 'en';
  private catalogue: Catalogue = {};
  private word: Say = inEnglish;

  constructor(readonly runtime: Runtime) {
    this.out = new Printer(runtime.stdout, runtime.env);
    this.err = new Printer(runtime.stderr, runtime.env);
    this.input = new LineReader(runtime, this.out);
  }

  speak({ code, catalogue }: InterfaceLanguage): void {
    this.language = code;
    this.learn(catalogue);
  }

  /** Adds a plug-in's translations. They cannot replace the command's own. */
  learn(catalogue: Catalogue): void {
    this.catalogue = { ...catalogue, ...this.catalogue };
    this.word = wording(this.language, this.catalogue);
  }

  readonly say: Say = (text) => this.word(text);

  /** Words whole sentences, one after another. */
  readonly sayAll = (sentences: readonly Text[]): string =>
    sentences.map(this.say).filter(Boolean).join(' ');

  readonly nameOfLanguage = (code: string): string =>
    new Intl.DisplayNames(this.language, { type: 'language' }).of(code)!;

  tell(style: Style, ...sentences: Text[]): void {
    this.out.printAll(wrap(this.sayAll(sentences), this.out.width, style));
  }

  /** Null means that the player leaves. */
  async ask(question: Text): Promise<string | null> {
    return (await this.input.ask([styled('bold', this.say(question)), ' ']))?.trim() ?? null;
  }

  warn(...sentences: Text[]): void {
    this.err.print(this.say(m.warning({ cause: this.sayAll(sentences) })));
  }

  fail(...sentences: Text[]): void {
    this.err.print(this.say(m.error({ cause: this.sayAll(sentences) })));
  }
}
