export function challengeAddress(baseUrl: string, code: string): string {
  return `${baseUrl}#/two-players/challenge/${code}`;
}

/** A link's code without what a message put after it, such as a full stop. */
export function bareCode(code: string): string {
  return code.replace(/[^a-z\d]/gi, '');
}
