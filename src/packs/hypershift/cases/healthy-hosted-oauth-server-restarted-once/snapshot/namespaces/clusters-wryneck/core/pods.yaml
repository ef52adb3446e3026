apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    labels:
      app: control-plane-operator
      pod-template-hash: 7z8g4jql7c
    name: control-plane-operator-7z8g4jql7c-d7qcw
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-7z8g4jql7c
      uid: f63fa3d0-40ca-4653-b00b-c093bdce3503
    resourceVersion: '7765540'
    uid: 14ff0ce4-aa8a-4acb-9bb1-56dfb5667787
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: control-plane-operator
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: control-plane-operator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-06T08:09:18Z'
    phase: Running
    startTime: '2026-07-06T08:09:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    labels:
      app: cluster-api
      pod-template-hash: cnqfw4frt4
    name: cluster-api-cnqfw4frt4-xz6x7
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-api-cnqfw4frt4
      uid: 5460ceff-45af-4840-85b9-ee4dc7ac1bfb
    resourceVersion: '13021714'
    uid: 5535946b-1594-4929-8586-15caaa2be583
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-06T08:09:18Z'
    phase: Running
    startTime: '2026-07-06T08:09:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    labels:
      app: capi-provider
      pod-template-hash: d785chfdr2
    name: capi-provider-d785chfdr2-w6fpn
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-provider-d785chfdr2
      uid: 2308a32c-14dd-400e-a863-6b7e526e7cc6
    resourceVersion: '8519122'
    uid: b9b5be1a-b531-47e0-933a-225094e1a00f
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: manager
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-06T08:09:18Z'
    phase: Running
    startTime: '2026-07-06T08:09:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    labels:
      app: kube-apiserver
      pod-template-hash: dl2cb7mp9l
    name: kube-apiserver-dl2cb7mp9l-lpgpk
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: kube-apiserver-dl2cb7mp9l
      uid: 7289ec65-687e-42ca-9cb1-464f81753af8
    resourceVersion: '14288214'
    uid: b2ffe203-9614-4dd7-9860-b2dd74542206
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: kube-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: kube-apiserver
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-06T08:09:18Z'
    phase: Running
    startTime: '2026-07-06T08:09:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-07-06T08:12:48Z'
    labels:
      app: openshift-oauth-apiserver
      pod-template-hash: c7lnrklvdj
    name: openshift-oauth-apiserver-c7lnrklvdj-vmtzp
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: openshift-oauth-apiserver-c7lnrklvdj
      uid: 53af7788-4141-4f7d-98db-9c79b77762fe
    resourceVersion: '9228015'
    uid: be0c911a-2d88-42eb-98b2-51e32944d28e
  spec:
    containers:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      name: openshift-oauth-apiserver
    nodeName: ip-10-0-12-41.eu-west-1.compute.internal
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:12:48Z'
      message: 'containers with unready status: [openshift-oauth-apiserver]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-06T08:12:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
      lastState:
        terminated:
          exitCode: 255
          finishedAt: '2026-07-06T08:13:24Z'
          reason: Error
          startedAt: '2026-07-06T08:13:17Z'
      name: openshift-oauth-apiserver
      ready: false
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-07-06T08:13:30Z'
    phase: Running
    startTime: '2026-07-06T08:12:48Z'
kind: List
