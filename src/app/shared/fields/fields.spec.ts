import { Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormControl, FormGroup } from '@angular/forms';
import { Wording } from '../../core/languages/wording';
import { CheckboxField } from './checkbox-field';
import { ChoiceField } from './choice-field';
import { DateField } from './date-field';
import { FORMS, notBlank, validator } from './forms';
import { NumberField } from './number-field';
import { SelectField } from './select-field';
import { TextField } from './text-field';

@Component({
  imports: [FORMS, CheckboxField, ChoiceField, DateField, NumberField, SelectField, TextField],
  template: `
    <form [formGroup]="form">
      <app-text-field label="Name" formControlName="name" [errors]="{ required: 'Who?' }" />
      <app-number-field label="Lives" formControlName="lives" [min]="1" [max]="9" />
      <app-date-field label="Day" formControlName="day" max="2030-01-01" />
      <app-select-field label="List" formControlName="list" [choices]="lists()" />
      <app-choice-field label="Size" formControlName="size" [choices]="sizes" />
      <app-checkbox-field label="Test" formControlName="isTest" />
    </form>
  `,
})
class Page {
  lists = signal([
    { value: null, label: 'None' },
    { label: 'Mine', choices: [{ value: 7, label: '¡Español 1!' }] },
  ]);
  sizes = [1, 2].map((value) => ({ value, label: `Size ${value}` }));
  form = new FormGroup({
    name: new FormControl('', [notBlank, validator((name) => (name === 'Al' ? 'Taken.' : null))]),
    lives: new FormControl(3),
    day: new FormControl('2027-01-31'),
    list: new FormControl(null),
    size: new FormControl(1),
    isTest: new FormControl(false),
  });
}

async function show() {
  const fixture = TestBed.createComponent(Page);
  await fixture.whenStable();
  const all = (selector) => [...fixture.nativeElement.querySelectorAll(selector)];
  const control = (label) => all('label').find((each) => each.textContent.trim() === label).control;
  async function act(label, value, ...events) {
    if (value !== undefined) control(label).value = value;
    for (const name of events) control(label).dispatchEvent(new Event(name));
    await fixture.whenStable();
  }
  const faults = () => all('[role=alert]').map((each) => each.textContent);
  return { fixture, form: fixture.componentInstance.form, all, control, act, faults };
}

test('each field gives its form a value of the right type', async () => {
  const { form, control, act } = await show();
  await act('Name', 'Ann', 'input');
  await act('Lives', '5', 'input');
  await act('Day', '2027-02-01', 'change');
  await act('List', '7', 'change');
  control('Size 2').click();
  control('Test').click();
  const chosen = { name: 'Ann', lives: 5, day: '2027-02-01', list: 7, size: 2, isTest: true };
  expect(form.value).toEqual(chosen);
  await act('List', '', 'change');
  expect(form.value.list).toBeNull();
});

test('a fault shows when a changed field is left, and goes when it is mended', async () => {
  const { act, faults } = await show();
  await act('Name', undefined, 'blur');
  await act('Name', 'Al', 'input');
  expect(faults()).toEqual([]);
  await act('Name', undefined, 'blur');
  expect(faults()).toEqual(['Taken.']);
  await act('Name', 'Alf', 'input');
  expect(faults()).toEqual([]);
});

test('submitting shows every fault and goes to the first', async () => {
  const { fixture, all, control, faults } = await show();
  all('form')[0].dispatchEvent(new Event('submit'));
  await fixture.whenStable();
  expect(faults()).toEqual(['Who?']);
  expect(document.activeElement).toBe(control('Name'));
});

test('a number out of range makes the form invalid and is not passed on', async () => {
  const { form, act, faults } = await show();
  await act('Lives', '12', 'input');
  expect([form.value.lives, form.controls.lives.valid]).toEqual([3, false]);
  expect(faults()).toEqual(['Give a whole number from 1 to 9.']);
  await act('Lives', '3', 'input');
  expect(form.controls.lives.valid).toBe(true);
});

test('a typed date counts only once it is left, and never half typed', async () => {
  const { form, act, faults } = await show();
  await act('Day', '2027-02-01', 'keydown', 'change');
  expect(form.value.day).toBe('2027-01-31');
  await act('Day', '0027-02-15', 'keydown', 'change', 'blur');
  expect([form.value.day, form.controls.day.valid]).toEqual(['2027-01-31', false]);
  expect(faults()).toEqual(['Finish the date, or clear it.']);
  await act('Day', '2031-02-15', 'keydown', 'change', 'blur');
  expect(faults()).toEqual(['That is too late.']);
  await act('Day', '2027-02-15', 'keydown', 'change', 'blur');
  expect([form.value.day, form.controls.day.valid]).toEqual(['2027-02-15', true]);
});

test('a name that runs against the interface is isolated in its option', async () => {
  TestBed.inject(Wording).use('ar', {});
  const { all } = await show();
  expect(all('option')[1].textContent.trim()).toBe('\u2068¡Español 1!\u2069');
});
