apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 4a238519-f4fe-4050-a589-2f53809a0bb8
    creationTimestamp: '2026-10-11T12:34:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 267b19b5-537c-4fde-a265-f0f95b8f0163
    creationTimestamp: '2026-10-11T12:34:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-11T12:36:53Z'
      reason: AsExpected
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-11T12:51:41Z'
      reason: NodeInstaller
      message: 'NodeInstallerProgressing: 1 node is at revision 5; 2 nodes are at revision 6'
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: ingress
    uid: 49b444de-f80e-48c3-b0dd-604ccb5d8843
    creationTimestamp: '2026-10-11T12:36:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-ingress
    versions:
    - name: operator
      version: 4.17.15
    conditions:
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-11T12:38:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-11T12:38:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-11T12:38:41Z'
      reason: AsExpected
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-10-11T12:55:11Z'
      reason: IngressAvailable
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: a341c075-e7c9-43ef-a821-4a32a2aa6f53
    creationTimestamp: '2026-10-11T12:36:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    conditions:
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-11T12:38:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-11T12:38:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-11T12:38:41Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-11T12:37:41Z'
      reason: WellKnown_NotReady
      message: 'WellKnownAvailable: The well-known endpoint is not yet available: kube-apiserver oauth endpoint is not yet served and authentication operator keeps waiting (check kube-apiserver operator,
        and check that instances roll out successfully, which can take several minutes per instance)'
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: console
    uid: f55814f4-640d-4565-9037-a9305548f0d9
    creationTimestamp: '2026-10-11T12:50:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-console
    conditions:
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-10-11T12:51:17Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-10-11T12:51:17Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-10-11T12:51:17Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-11T12:54:41Z'
      reason: Deployment_InsufficientReplicas
      message: 'DeploymentAvailable: 0 replicas available for console deployment'
