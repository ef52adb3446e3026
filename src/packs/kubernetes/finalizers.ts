import type { FinalizerSpec } from '../../rules/pack';

export const FINALIZERS: readonly FinalizerSpec[] = [
  {
    name: 'foregroundDeletion',
    duty: 'wait until the dependents are deleted',
    leaks: 'nothing: the dependents are collected later',
    leavesNothing: true,
    releasedBy: 'the garbage collector',
  },
  {
    name: 'orphan',
    duty: 'take the owner reference off each dependent',
    leaks: 'the dependents, which are then deleted with their owner',
    releasedBy: 'the garbage collector',
  },
  {
    name: 'kubernetes.io/pvc-protection',
    duty: 'wait until no Pod uses the claim',
    leaks: 'nothing, but the storage vanishes under a running Pod',
    leavesNothing: true,
    releasedBy: 'kube-controller-manager',
  },
  {
    name: 'kubernetes.io/pv-protection',
    duty: 'wait until no claim is bound to the volume',
    leaks: 'nothing, but the claim is lost',
    leavesNothing: true,
    releasedBy: 'kube-controller-manager',
  },
  {
    name: 'kubernetes.io/pv-controller',
    duty: 'delete the disk',
    leaks: 'the disk',
    releasedBy: 'kube-controller-manager',
  },
  {
    name: 'external-provisioner.volume.kubernetes.io/finalizer',
    duty: 'delete the disk',
    leaks: 'the disk',
    releasedBy: "the CSI driver's provisioner",
  },
  {
    name: 'external-attacher/*',
    duty: 'detach the disk',
    leaks: 'the attachment: the disk stays on its instance',
    releasedBy: "the CSI driver's attacher",
  },
  {
    name: 'snapshot.storage.kubernetes.io/pvc-as-source-protection',
    duty: 'wait until the snapshot of the claim is taken',
    leaks: 'a snapshot that never completes',
    releasedBy: 'the snapshot controller',
  },
  {
    name: 'service.kubernetes.io/load-balancer-cleanup',
    duty: 'delete the cloud load balancer',
    leaks: 'the load balancer, which then keeps its network from being deleted',
    releasedBy: 'the cloud controller manager',
  },
  {
    name: 'batch.kubernetes.io/job-tracking',
    duty: 'count the Pod in its Job',
    leaks: "nothing, but the Job's counts are wrong",
    leavesNothing: true,
    releasedBy: 'kube-controller-manager',
  },
  {
    name: 'customresourcecleanup.apiextensions.k8s.io',
    duty: 'delete every object of the kind',
    leaks: 'those objects, which stay in etcd',
    releasedBy: 'kube-apiserver',
  },
];
