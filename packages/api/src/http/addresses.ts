import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyRequest } from "fastify";

const EVERYWHERE = ["0.0.0.0", "::"];

function originAt(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

/** Where this computer reaches the server. */
export function ownOrigin({ address, port }: AddressInfo): string {
  return originAt(EVERYWHERE.includes(address) ? "127.0.0.1" : address, port);
}

/** Where the local network reaches the server. Home routers give out 192.168; VPNs and containers seldom do. */
export function networkOrigin(bound: AddressInfo): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const likeliest = addresses.find((address) => address.startsWith("192.168.")) ?? addresses[0];
  return likeliest && EVERYWHERE.includes(bound.address) ? originAt(likeliest, bound.port) : ownOrigin(bound);
}

/** Where other people can reach the server: as the caller did, unless that works only on this computer. */
export function originForGuests(request: FastifyRequest): string {
  const used = `${request.protocol}://${request.host}`;
  const isShareable = URL.canParse(used) && !isLoopback(request.hostname) && !EVERYWHERE.includes(request.hostname);
  return isShareable ? used : networkOrigin(request.server.server.address() as AddressInfo);
}
