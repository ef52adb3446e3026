apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: 651be6dc-ee9e-4e84-8c90-53859080956c
    creationTimestamp: '2026-07-11T08:55:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-02-14-205305
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: 80c37507-3dbd-4f49-98c3-997650790bb0
    creationTimestamp: '2026-07-11T08:55:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-02-14-205305
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 48ec4c84-f6d8-464e-afb5-c90a1b6a8c19
    creationTimestamp: '2026-07-11T08:55:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-02-14-205305
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: machine-config
    uid: 12b39c3f-1c9b-405a-9e8a-43101e7f1862
    creationTimestamp: '2026-07-11T08:55:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-machine-config-operator
    versions:
    - name: operator
      version: 4.6.0-0.okd-2021-02-14-205305
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'False'
      lastTransitionTime: '2026-08-20T05:45:41Z'
      reason: DegradedPool
      message: One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
