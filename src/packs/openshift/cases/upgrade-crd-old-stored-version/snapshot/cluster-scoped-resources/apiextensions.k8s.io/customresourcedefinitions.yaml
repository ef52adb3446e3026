apiVersion: v1
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: consoleplugins.console.openshift.io
    resourceVersion: '12576781'
    uid: ba0c0c31-9280-4d65-ae8d-85e901a5701f
  spec:
    group: console.openshift.io
    names:
      kind: ConsolePlugin
      plural: consoleplugins
    scope: Cluster
    versions:
    - name: v1
      served: true
      storage: true
    - name: v1alpha1
      served: true
      storage: false
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: NoConflicts
      status: 'True'
      type: NamesAccepted
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    storedVersions:
    - v1alpha1
    - v1
kind: List
