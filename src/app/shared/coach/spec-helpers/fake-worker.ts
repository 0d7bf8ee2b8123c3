import { answerRequests } from '../answer-requests';

/** The real worker's code, run in this thread, with a record of what it was told. */
export class FakeWorker {
  static started = [];
  requests = [];
  isEnded = false;
  onmessage;
  onerror;
  private answer = answerRequests((data) =>
    setTimeout(() => this.isEnded || this.onmessage({ data })),
  );

  constructor() {
    FakeWorker.started.push(this);
  }

  postMessage(request) {
    this.requests.push(request);
    setTimeout(() => {
      try {
        this.answer(JSON.parse(JSON.stringify(request)));
      } catch {
        this.onerror();
      }
    });
  }

  terminate() {
    this.isEnded = true;
  }
}
