import type { Refloat } from '../refloat';

const STATE = 'followedGuests';

/** Entering a guest reads a Secret, so the choice does not pass to another server that gets the context's name. */
interface GuestChoice {
  context: string;
  server: string;
}

export function storedGuestChoices({ context }: Refloat): GuestChoice[] {
  return context.globalState.get<GuestChoice[]>(STATE, []);
}

export function storeGuestChoices({ context }: Refloat, choices: GuestChoice[]): Thenable<void> {
  return context.globalState.update(STATE, choices);
}
