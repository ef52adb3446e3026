import { needKey, type Need } from '../model/source';

/** Reads what is needed, then what that leads to, and so on. */
export async function readInRounds(needs: () => Need[], satisfy: (needs: Need[]) => Promise<void>): Promise<void> {
  const asked = new Map<string, Need>();
  for (let more = needs(); more.some((need) => !asked.has(needKey(need))); more = needs()) {
    for (const need of more) asked.set(needKey(need), need);
    await satisfy([...asked.values()]);
  }
}
