apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 4c67084a-2de9-469d-aade-dd63ed37a3c7
    creationTimestamp: '2026-07-12T14:02:41Z'
  spec:
    clusterID: b8362036-3006-5fa9-8fbe-2870a4a0c44e
    desiredUpdate:
      version: 4.12.0-0.okd-2023-04-16-041331
      force: false
  status:
    desired:
      version: 4.12.0-0.okd-2023-04-01-051724
      image: quay.io/openshift-release-dev/ocp-release:4.12.0-0.okd-2023-04-01-051724-x86_64
    history:
    - state: Completed
      version: 4.12.0-0.okd-2023-04-01-051724
      image: quay.io/openshift-release-dev/ocp-release:4.12.0-0.okd-2023-04-01-051724-x86_64
      startedTime: '2026-07-12T14:02:41Z'
      completionTime: '2026-07-12T14:42:41Z'
      verified: false
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-07-12T14:42:41Z'
      message: Done applying 4.12.0-0.okd-2023-04-01-051724
    - type: Failing
      status: 'False'
      lastTransitionTime: '2026-07-12T14:42:41Z'
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-07-12T14:42:41Z'
      message: Cluster version is 4.12.0-0.okd-2023-04-01-051724
    - type: ReleaseAccepted
      status: 'False'
      lastTransitionTime: '2026-08-21T13:27:41Z'
      reason: RetrievePayload
      message: 'Retrieving payload failed version="4.12.0-0.okd-2023-04-16-041331" image="registry.example.com/origin/release@sha256:955de61df33e1746d6bb6af62380c8011b41bb4c0a2f58240b91ca01aed2a543" failure=The
        update cannot be verified: unable to verify sha256:955de61df33e1746d6bb6af62380c8011b41bb4c0a2f58240b91ca01aed2a543 against keyrings: verifier-public-key-ci'
