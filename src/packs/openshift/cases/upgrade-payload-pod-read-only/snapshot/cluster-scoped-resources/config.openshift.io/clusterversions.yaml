apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 2
    name: version
    resourceVersion: '9546750'
    uid: b247adf1-d78a-4946-b917-b99f51b4c11f
  spec:
    channel: stable-4
    clusterID: 1ac3ade6-ba96-4956-a3ba-b80e22e2fbaf
    desiredUpdate:
      force: false
      image: quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a
      version: 4.11.0-0.okd-2022-07-29-154152
  status:
    conditions:
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2023-08-09T08:28:00Z'
      message: 'Retrieving payload failed version="4.11.0-0.okd-2022-07-29-154152" image="quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
      reason: RetrievePayload
      status: 'False'
      type: ReleaseAccepted
    - lastTransitionTime: '2022-07-25T10:18:00Z'
      message: Done applying 4.10.0-0.okd-2022-07-09-073606
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-07-25T10:18:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2022-07-25T10:18:00Z'
      message: Cluster version is 4.10.0-0.okd-2022-07-09-073606
      status: 'False'
      type: Progressing
    desired:
      image: quay.io/openshift/okd@sha256:9c245f10fc0bc7006d4ae48d16250cf6531885100ea65d588439c1de3e7dde00
      version: 4.10.0-0.okd-2022-07-09-073606
    history:
    - completionTime: '2022-07-25T10:18:00Z'
      image: quay.io/openshift/okd@sha256:9c245f10fc0bc7006d4ae48d16250cf6531885100ea65d588439c1de3e7dde00
      startedTime: '2022-07-25T09:40:00Z'
      state: Completed
      verified: false
      version: 4.10.0-0.okd-2022-07-09-073606
    observedGeneration: 2
kind: List
