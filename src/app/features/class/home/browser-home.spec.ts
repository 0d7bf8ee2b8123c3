import { TestBed } from '@angular/core/testing';
import { describeClassHome } from '../../../../../projects/classroom/classes/spec-helpers/home-contract';
import { BrowserHome } from './browser-home';

afterEach(() => jest.restoreAllMocks());

describeClassHome(() => {
  const clock = { now: Date.now() };
  jest.spyOn(Date, 'now').mockImplementation(() => clock.now);
  return { home: TestBed.inject(BrowserHome), clock };
});
