import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export const LOOPBACK = '127.0.0.1';

type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>
>;

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Containers, virtual machines and VPNs, which no student's computer is on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

function siteAt(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Where students may find a server that listens on `host`, the likeliest first, and where this computer does. */
export function sitesOf(host: string, port: number, interfaces: Interfaces): { shared: string[]; own: string } {
  if (!EVERY_ADDRESS.includes(host)) return { shared: [siteAt(host, port)], own: siteAt(host, port) };
  const shared = Object.entries(interfaces)
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => siteAt(address, port));
  const own = siteAt(LOOPBACK, port);
  return { shared: shared.length > 0 ? shared : [own], own };
}
