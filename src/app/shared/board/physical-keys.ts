import { Directive, ElementRef, inject, input, output } from '@angular/core';
import { characters } from 'guess-the-word/engine';

const CONTROL = 'a, button, input, select, summary, textarea';
const TEXT_FIELD = 'textarea, input:not([type=radio], [type=checkbox], [type=range], [readonly])';
/** An Enter this soon after one that sent an answer is a slip, and must not spend Help. */
const DOUBLE_ENTER_MS = 700;

/** Listens to the real keyboard on the whole page, and passes on only what is meant for the game. */
@Directive({
  selector: '[appPhysicalKeys]',
  host: {
    '(document:keydown)': 'onKeyDown($event)',
    '(document:pointerdown)': 'onPointerDown($event)',
  },
})
export class PhysicalKeys {
  readonly typeToGuess = input(true);
  /** Whether the keys write an answer, which also takes spaces, accents and rubbing out. */
  readonly writes = input(false);
  readonly typed = output<KeyboardEvent>();
  /** Enter, where no control has a claim to it. */
  readonly entered = output<KeyboardEvent>();

  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  /** A click leaves the focus on a control of the board, but only Tab means that Enter presses it. */
  private clicked: Element | null = null;
  private answerSentAt = -Infinity;

  protected onPointerDown({ target }: PointerEvent): void {
    const element = target as Element;
    const control = element.closest('label')?.control ?? element.closest(CONTROL);
    this.clicked = this.host.contains(control) ? control : null;
  }

  protected onKeyDown(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : null;
    if (event.key === 'Tab') this.clicked = null;
    if (event.isComposing || isShortcut(event) || target?.closest('dialog[open]')) return;

    if (event.key === 'Enter') {
      // A held key would run through the ending and into the next round.
      const isSoon = event.timeStamp - this.answerSentAt < DOUBLE_ENTER_MS;
      const isSlip = event.repeat || (isSoon && !isFilledField(target));
      if (isSlip) event.preventDefault();
      else if (!target || this.leavesEnter(target)) this.entered.emit(event);
      else if (target.matches('[data-answer]')) this.answerSentAt = event.timeStamp;
      return;
    }
    this.answerSentAt = -Infinity;
    if (!this.typeToGuess() || target?.matches(TEXT_FIELD)) return;
    if (isCharacter(event) || (this.writes() && this.edits(event, target))) this.typed.emit(event);
  }

  private edits({ key }: KeyboardEvent, target: Element | null): boolean {
    return key === ' ' ? !target || this.leavesEnter(target) : ['Backspace', 'Dead'].includes(key);
  }

  private leavesEnter(target: Element): boolean {
    if (target.matches('[data-answer]')) return !isFilledField(target);
    if (target.matches(TEXT_FIELD)) return false;
    return target === this.clicked || !target.matches(CONTROL) || target.matches('[readonly]');
  }
}

function isFilledField(target: Element | null): boolean {
  return target instanceof HTMLInputElement && target.value.trim() !== '';
}

/** Tab, Shift and dead keys have names of several letters. Space presses buttons. */
function isCharacter({ key = '' }: KeyboardEvent): boolean {
  return characters(key.trim()).length === 1;
}

/** AltGr, and Option on a Mac, type letters such as ą. They are no shortcuts. */
function isShortcut(event: KeyboardEvent): boolean {
  if (event.getModifierState?.('AltGraph')) return false;
  const typesLetter = event.altKey && /^\P{ASCII}$/u.test(event.key);
  return event.metaKey || ((event.ctrlKey || event.altKey) && !typesLetter);
}
