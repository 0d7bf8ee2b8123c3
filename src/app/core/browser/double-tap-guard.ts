import { DOCUMENT, inject, provideEnvironmentInitializer } from '@angular/core';

const DOUBLE_TAP_MS = 400;
/** How far apart the two halves of a double tap can land, in pixels. */
const REACH = { mouse: 5, finger: 32 };
const CONTROLS = 'button, a, input, select, textarea, summary, label, [role=button]';

/**
 * A tap that changes the layout brings something else under the finger, which the second half of a
 * double tap would press unseen. That half is dropped. While the first control stays in its place,
 * every tap counts: on it again, or on its neighbour.
 */
export function provideDoubleTapGuard() {
  return provideEnvironmentInitializer(() => {
    const document = inject(DOCUMENT);
    let reach = REACH.mouse;
    let first: { tap: MouseEvent; control: Element | null } | undefined;

    function isStray(tap: MouseEvent): boolean {
      if (!first || tap.timeStamp - first.tap.timeStamp > DOUBLE_TAP_MS) return false;
      const { clientX, clientY } = first.tap;
      return (
        Math.hypot(tap.clientX - clientX, tap.clientY - clientY) <= reach &&
        controlOf(tap.target as Element) !== first.control &&
        controlOf(document.elementFromPoint(clientX, clientY)) !== first.control
      );
    }

    // Whoever types between two taps means them both.
    document.addEventListener('keydown', () => (first = undefined), { capture: true });
    // Safari's click does not say what kind of pointer made it.
    document.addEventListener(
      'pointerdown',
      ({ pointerType }) => (reach = pointerType === 'mouse' ? REACH.mouse : REACH.finger),
      { capture: true },
    );
    document.addEventListener(
      'click',
      (tap) => {
        const isFromKeyOrCode = tap.detail === 0;
        if (isFromKeyOrCode) return;
        if (isStray(tap)) {
          tap.preventDefault();
          tap.stopPropagation();
        } else {
          first = { tap, control: controlOf(tap.target as Element) };
        }
      },
      { capture: true },
    );
  });
}

function controlOf(element: Element | null): Element | null {
  const control = element?.closest(CONTROLS) ?? null;
  return control instanceof HTMLLabelElement ? control.control : control;
}
