import { setMaxListeners } from 'node:events';
import type { Link } from './link';
import { Oss } from './oss';
import { Rpc } from './rpc';

export interface Services {
  rpc: Rpc;
  oss: Oss;
}

export function servicesOver(link: Link): (signal: AbortSignal) => Services {
  return (given) => {
    // Every call in flight listens to it.
    const signal = AbortSignal.any([given]);
    setMaxListeners(0, signal);
    return { rpc: new Rpc(link, signal), oss: new Oss(link, signal) };
  };
}
