import { conditionsOf } from '../../model/condition';
import type { KubeObject } from '../../model/object';
import type { Fact } from '../../model/report';
import { named, observed } from '../../rules/fault';

export function isPending(request: KubeObject): boolean {
  return conditionsOf(request).length === 0;
}

export function pendingEvidence(request: KubeObject): Fact {
  return observed(request, `${named(request)} is Pending: neither approved nor denied`);
}
