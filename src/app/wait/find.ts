import { UserError } from '../../model/error';
import type { Session } from '../../model/session';
import type { Goal } from '../../model/wait';
import { NAMESPACE } from '../../packs/kubernetes/kinds';
import { sameKind } from '../../model/ref';
import { requireNamespace, resolveTargetOrName, TargetNotFound, type Target } from '../target';

/** A wrong context or namespace answers "not found" too. Throws unless the place is right, and was read whole. */
async function provenGone(session: Session, missing: TargetNotFound, given: string | undefined): Promise<Target> {
  const { kind, objectName: name } = missing;
  const site = session.site();
  const { snapshot } = site.source;
  const namespace = kind.namespaced ? given : undefined;
  const apiVersion = site.source.kindNames().find((one) => sameKind(one, kind))?.apiVersions?.[0];
  if (!apiVersion) throw new UserError(`${session.name} does not serve the kind ${kind.kind}. Check the context.`);
  if (namespace) await requireNamespace(session);
  if (snapshot.coverage(kind, namespace, name) !== 'complete')
    throw new UserError(`Cannot tell whether ${kind.kind} ${name} is gone: not all were read. Give -n NAMESPACE.`);
  // A right that holds in one namespace alone is granted in it, and so proves that it exists.
  const mayBeMisspelt =
    namespace &&
    !snapshot.get(NAMESPACE, '', namespace) &&
    snapshot.inNamespace(namespace).length === 0 &&
    snapshot.coverage(kind) !== 'forbidden';
  if (mayBeMisspelt)
    throw new UserError(`Cannot tell whether namespace ${namespace} exists in ${session.name}. Leave out -n.`);
  return { site, ref: { apiVersion, kind: kind.kind, ...(namespace && { namespace }), name } };
}

/** As any command finds its target, except that one whose deletion is awaited may be gone. */
export async function findAwaited(session: Session, text: string, goal: Goal, namespace?: string): Promise<Target> {
  try {
    return await resolveTargetOrName(session, text, namespace);
  } catch (error) {
    if (goal === 'deleted' && error instanceof TargetNotFound) return provenGone(session, error, namespace);
    throw error;
  }
}
