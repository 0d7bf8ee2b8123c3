/** The packed part of a class link, from any page's address that holds one. */
export function linkIn(pasted: string): string | undefined {
  const address = /class\/(?:play|projector|results)\/([A-Za-z\d]+)/;
  // A mail may have wrapped it.
  return address.exec(pasted.replace(/[\s>]+/g, ''))?.[1];
}
