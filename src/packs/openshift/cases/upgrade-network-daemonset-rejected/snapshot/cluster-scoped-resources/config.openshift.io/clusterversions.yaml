apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 2
    name: version
    resourceVersion: '10794860'
    uid: facd5242-b995-4130-9a85-3dcccb7f0a48
  spec:
    channel: stable-4
    clusterID: a7919659-305e-4311-b904-0558ee98c90f
    desiredUpdate:
      force: false
      image: quay.io/openshift/okd@sha256:bdc38b89e7fbaef08a9f60d51273c3931b94a1d4fc7714816b7168cc7fb91de6
      version: 4.13.0-0.okd-2023-10-28-065448
  status:
    conditions:
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2023-11-03T06:55:00Z'
      message: Payload loaded version="4.13.0-0.okd-2023-10-28-065448" image="quay.io/openshift/okd@sha256:bdc38b89e7fbaef08a9f60d51273c3931b94a1d4fc7714816b7168cc7fb91de6" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2022-09-29T10:43:00Z'
      message: Done applying 4.13.0-0.okd-2023-09-30-084937
      status: 'True'
      type: Available
    - lastTransitionTime: '2023-11-03T08:30:00Z'
      message: Cluster operator network is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2023-11-03T06:55:00Z'
      message: 'Unable to apply 4.13.0-0.okd-2023-10-28-065448: wait has exceeded 40 minutes for these operators: network'
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Progressing
    desired:
      image: quay.io/openshift/okd@sha256:bdc38b89e7fbaef08a9f60d51273c3931b94a1d4fc7714816b7168cc7fb91de6
      version: 4.13.0-0.okd-2023-10-28-065448
    history:
    - completionTime: null
      image: quay.io/openshift/okd@sha256:bdc38b89e7fbaef08a9f60d51273c3931b94a1d4fc7714816b7168cc7fb91de6
      startedTime: '2023-11-03T06:55:00Z'
      state: Partial
      verified: true
      version: 4.13.0-0.okd-2023-10-28-065448
    - completionTime: '2022-09-29T10:43:00Z'
      image: quay.io/openshift/okd@sha256:52053ae86243c3b2765bf7c71c59f492130dc7b17faaa91394591dd5a100bc24
      startedTime: '2022-09-29T10:05:00Z'
      state: Completed
      verified: false
      version: 4.13.0-0.okd-2023-09-30-084937
    observedGeneration: 2
kind: List
