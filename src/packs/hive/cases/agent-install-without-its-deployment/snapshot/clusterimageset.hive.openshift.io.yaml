apiVersion: v1
kind: List
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterImageSet
  metadata:
    name: ocp-4.17
    uid: 3fab58e3-e58e-4dc7-b980-dd82c9e15f73
    creationTimestamp: '2026-07-30T18:47:41Z'
  spec:
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.17.9-x86_64
