// How a search crosses from a management cluster into a guest, and what it brings back.
import type { GuestAccess } from '../model/guest';
import type { KubeObject } from '../model/object';
import type { Fault, LinkOrFault } from './fault';
import type { Inquiry } from './inquiry';

/** What an object of the management cluster waits on, given the guest to look in. */
export type GuestSearch = (guest: Inquiry) => readonly LinkOrFault[];

export interface Trail {
  from: KubeObject;
  access: GuestAccess;
  searches: readonly GuestSearch[];
}

export type GuestAnswer =
  | { state: 'unread'; reason: string }
  /** The fault belongs to the trail's own object. */
  | { state: 'read'; site: string; fault?: Omit<Fault, 'cause'> };

/** By the key of each trail's object. */
export type GuestAnswers = ReadonlyMap<string, GuestAnswer>;
