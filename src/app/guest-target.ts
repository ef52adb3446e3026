import { UserError } from '../model/error';
import { guestName, type GuestAccess } from '../model/guest';
import { refOf } from '../model/object';
import type { Session } from '../model/session';
import { kindsIn } from '../rules/pack';
import { listed } from '../text/plural';

/** The guest that `--in-guest` means by `[[KIND/]NAMESPACE/]NAME`. */
export async function guestNamed(session: Session, text: string): Promise<GuestAccess> {
  await session.settled;
  const site = session.site();
  const isMeant = ({ cluster }: GuestAccess): boolean =>
    `/${cluster.kind}/${guestName(cluster)}`.toLowerCase().endsWith(`/${text.toLowerCase()}`);
  const [match, ...others] = kindsIn(session.packs)
    .filter(({ isCluster }) => isCluster)
    .flatMap((kind) => site.source.snapshot.list(kind))
    .flatMap((cluster) => site.diagnosis().guestAccess(refOf(cluster)) ?? [])
    .filter(isMeant);
  if (!match)
    throw new UserError(
      `No HostedCluster, Cluster or installed ClusterDeployment that was read of ${session.name} is named ${text}.`,
    );
  if (others.length === 0) return match;
  const choices = [match, ...others].map(({ cluster }) => `${cluster.kind.toLowerCase()}/${guestName(cluster)}`);
  throw new UserError(`The guest ${text} is ambiguous. Write one of: ${listed(choices, 8)}.`);
}
