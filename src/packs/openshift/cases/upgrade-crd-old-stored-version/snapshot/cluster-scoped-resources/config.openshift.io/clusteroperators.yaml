apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: config-operator
    resourceVersion: '197948'
    uid: 6455aa3c-8254-4a33-ac5e-88bc0728df06
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:03:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: etcd
    resourceVersion: '2138204'
    uid: 5187f259-55fd-4c97-97d2-6d31e8393bcd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:07:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: kube-apiserver
    resourceVersion: '16084423'
    uid: 67ab5982-1ef8-4850-b78d-53a4aede8d48
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:10:43Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: kube-controller-manager
    resourceVersion: '14665721'
    uid: 41479ded-fd0b-4de1-8e44-80a00b046b0b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:14:18Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: machine-api
    resourceVersion: '10092798'
    uid: b81c60d9-ed6c-4794-b05f-6b035f5adb19
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:17:52Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: openshift-apiserver
    resourceVersion: '6590307'
    uid: 9eea0910-a7dd-45e7-888d-e32acc80a0d4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:21:26Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: authentication
    resourceVersion: '14080587'
    uid: 16dc2727-f0f1-4ca3-ab42-5078ba2ff7df
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:25:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: ingress
    resourceVersion: '6495117'
    uid: da1fcf4a-79f5-4eba-b458-cefd0bb8137d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:28:35Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: monitoring
    resourceVersion: '14068669'
    uid: be0f8a70-289a-4295-83db-797c921cdc3f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:32:09Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.19.0-okd-scos.1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: console
    resourceVersion: '15848277'
    uid: 8efda9b9-83a7-47d0-b8c5-9d512e04b078
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.0-okd-scos.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: network
    resourceVersion: '5310115'
    uid: d818e931-3668-4f63-bdd7-fe1ac4950b86
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.0-okd-scos.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: dns
    resourceVersion: '10156978'
    uid: 08d688e2-b9e4-44a6-93a8-3447676415e2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.0-okd-scos.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: machine-config
    resourceVersion: '9420499'
    uid: a33992da-5a65-43ec-bdc5-e7fbcb8aa1fd
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    versions:
    - name: operator
      version: 4.18.0-okd-scos.9
kind: List
