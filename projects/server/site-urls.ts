import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|bridge)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

const urlOf = (address: string, port: number) =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

/** This computer's addresses on its networks. The first is the likeliest to be the room's. */
function networkAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => {
          const isUnlikely = VIRTUAL.test(name) || address.startsWith('169.254.');
          return { address, doubt: (isUnlikely ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1) };
        }),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ address }) => address);
}

/** Where a server that listens on this address is found, from this computer and from others. */
export function siteUrls(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces = networkInterfaces,
): { here: string; elsewhere: string[] } {
  if (address === '0.0.0.0' || address === '::') {
    const elsewhere = networkAddresses(interfaces()).map((one) => urlOf(one, port));
    return { here: urlOf('127.0.0.1', port), elsewhere };
  }
  const here = urlOf(address, port);
  return { here, elsewhere: address.startsWith('127.') || address === '::1' ? [] : [here] };
}
