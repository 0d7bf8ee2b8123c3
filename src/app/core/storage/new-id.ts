/** Unique across tabs and devices. `crypto.randomUUID` is missing on a school's plain-HTTP host. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}
