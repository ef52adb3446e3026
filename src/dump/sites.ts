// Makes one site of each cluster's parts, and says what was left out of it.
import type { KindNames } from '../model/source';
import { formatTime } from '../model/time';
import type { Group } from './likeness';
import type { Limits } from './limits';
import type { Part } from './part';
import { separate } from './separation';
import { DumpSite } from './site';

function reportReplaced(site: DumpSite, later: Group): void {
  for (const [index, earlier] of later.replaced.entries()) {
    const { path, time, objects } = earlier;
    const when = time > 0 ? ` (${formatTime(time)})` : '';
    const others = earlier.parts.filter((part) => !part.path.startsWith(path)).length;
    const also = others > 0 ? `, with ${others} more of its files` : '';
    site.addGap(`set-aside ${index}`, {
      reason: 'set-aside',
      message: `Set aside ${path}${when}${also}: ${later.path} shows the same cluster later. Open it alone to see that moment.`,
      path,
      // A few fresh objects say little about all else that the earlier one held.
      hidesClusters: later.objects.size * 2 < objects.size,
    });
  }
}

/** The main cluster comes first. */
export function sitesOf(
  parts: readonly Part[],
  kinds: readonly KindNames[],
  limits: Limits,
): { name: string; isGuest: boolean; site: DumpSite }[] {
  return separate(parts).map(({ name, group }) => {
    const site = new DumpSite(kinds, limits);
    for (const part of group.parts) part.deliverTo(site);
    reportReplaced(site, group);
    for (const { path, isDamaged } of group.strays)
      site.passOver({ path, what: 'a file that could be of more than one of the clusters', mayHideTrouble: isDamaged });
    return { name, isGuest: group.parts[0]?.guest !== undefined, site };
  });
}
