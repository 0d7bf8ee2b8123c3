// Drives a component as its user would, by the labels on the screen.
import { TestBed } from '@angular/core/testing';

/** Lets the store and the screen catch up, until `check` passes. */
export async function eventually(check) {
  for (let tries = 0; ; tries++) {
    TestBed.tick();
    try {
      return check();
    } catch (error) {
      if (tries > 400) throw error;
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
  }
}

export function render(component, inputs = {}) {
  const fixture = TestBed.createComponent(component);
  for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
  const root = fixture.nativeElement;
  const text = (element = root) => element.textContent.replace(/\s+/g, ' ').trim();
  const find = (selector, name) =>
    eventually(() => {
      const found = [...document.querySelectorAll(selector)].find(
        (element) => (element.getAttribute('aria-label') ?? text(element)) === name,
      );
      if (!found) throw new Error(`No ${selector} “${name}” in: ${text()}`);
      return found;
    });
  const field = async (label) => (await find('label', label)).control;
  return {
    fixture,
    text,
    field,
    button: (name) => find('button', name),
    shows: (expected) => eventually(() => expect(text()).toMatch(expected)),
    press: async (name) => (await find('button', name)).click(),
    async fill(label, value) {
      const control = await field(label);
      control.value = value;
      control.dispatchEvent(new Event(control.tagName === 'SELECT' ? 'change' : 'input'));
    },
  };
}
