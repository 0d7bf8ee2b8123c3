import { deserialize, serialize } from 'node:v8';
import { BroadcastChannel } from 'node:worker_threads';
import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';
import 'fake-indexeddb/auto';

setupZonelessTestEnv();

// jsdom has none, and the stand-in for IndexedDB needs it.
globalThis.structuredClone = (value) => deserialize(serialize(value));
globalThis.BroadcastChannel = BroadcastChannel;
globalThis.matchMedia ??= () => ({ matches: false });

beforeEach(() => (globalThis.indexedDB = new IDBFactory()));

// jsdom's dialogs neither open nor close.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  if (!this.open) return;
  this.open = false;
  this.dispatchEvent(new Event('close'));
};
