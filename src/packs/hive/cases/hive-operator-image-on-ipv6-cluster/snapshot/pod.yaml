apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: hive-operator-1d90faf38-x7k2q
    uid: 4f7920bd-f00d-4358-961a-9f61b3341d75
    creationTimestamp: '2026-11-21T08:44:41Z'
    namespace: hive
    labels:
      app: hive-operator
    ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: hive-operator-1d90faf38
      uid: 9f77dbfc-616f-4b7b-9303-6ea650064a23
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: worker-1
    containers:
    - name: hive-operator
      image: registry.example.com/openshift/hive-v4.0:hive
  status:
    phase: Pending
    containerStatuses:
    - name: hive-operator
      image: registry.example.com/openshift/hive-v4.0:hive
      ready: false
      restartCount: 0
      state:
        waiting:
          reason: ImagePullBackOff
          message: Back-off pulling image "registry.example.com/openshift/hive-v4.0:hive"
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-11-21T08:44:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-21T08:44:41Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [hive-operator]'
    podIP: fd01:0:0:5::84
