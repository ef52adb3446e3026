apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: etcd
    uid: b9019a34-cbb8-4159-a085-7d2f80ea4255
    creationTimestamp: '2026-08-31T07:49:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-etcd
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: kube-apiserver
    uid: e49e0395-3f19-4fd8-ace3-ec5781d56b87
    creationTimestamp: '2026-08-31T07:49:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-kube-apiserver
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: authentication
    uid: 9a3bb808-89ea-4eb7-83e0-4af9e0ce7314
    creationTimestamp: '2026-08-31T07:49:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-authentication
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: cloud-credential
    uid: 29a79374-4697-4795-a104-140b95ead041
    creationTimestamp: '2026-08-31T07:49:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-cloud-credential
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'False'
      lastTransitionTime: '2026-08-31T07:49:41Z'
      reason: MissingUpgradeableAnnotation
      message: Upgradeable annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential.operator.openshift.io/cluster object needs updating before upgrade.
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    name: insights
    uid: 74ee4cc4-e0a1-419a-ad09-db4d4ab6f793
    creationTimestamp: '2026-08-31T07:49:41Z'
  spec: {}
  status:
    relatedObjects:
    - group: ''
      resource: namespaces
      name: openshift-insights
    versions:
    - name: operator
      version: 4.17.12
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Upgradeable
      status: 'True'
      lastTransitionTime: '2026-09-04T07:49:41Z'
      reason: AsExpected
    - type: Disabled
      status: 'True'
      lastTransitionTime: '2026-08-31T07:49:41Z'
      reason: NoToken
      message: Health reporting is disabled
