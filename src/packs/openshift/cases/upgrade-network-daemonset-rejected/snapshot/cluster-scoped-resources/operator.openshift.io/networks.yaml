apiVersion: v1
items:
- apiVersion: operator.openshift.io/v1
  kind: Network
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: cluster
    resourceVersion: '12254934'
    uid: 77ef6832-232d-4a1e-b077-ab63bafe3160
  spec:
    defaultNetwork:
      type: OVNKubernetes
    managementState: Managed
  status:
    conditions:
    - lastTransitionTime: '2023-11-03T07:51:00Z'
      message: 'Error while updating operator configuration: could not apply (apps/v1, Kind=DaemonSet) openshift-ovn-kubernetes/ovnkube-master: failed to apply / update (apps/v1, Kind=DaemonSet) openshift-ovn-kubernetes/ovnkube-master: DaemonSet.apps "ovnkube-master" is invalid: [spec.template.spec.containers[0].lifecycle.preStop: Required value: must specify a handler type, spec.template.spec.containers[1].lifecycle.preStop:
        Required value: must specify a handler type, spec.template.spec.containers[3].lifecycle.preStop: Required value: must specify a handler type]'
      reason: ApplyOperatorConfig
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2022-09-30T10:05:00Z'
      status: 'True'
      type: Available
kind: List
