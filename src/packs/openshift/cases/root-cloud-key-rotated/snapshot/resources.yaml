apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: Cluster operator cloud-credential is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T10:40:00Z'
      message: 'Unable to apply 4.19.3: Cluster operator cloud-credential is degraded'
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T10:40:00Z'
      state: Partial
      version: 4.19.3
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: cloud-credential
    uid: 07d3cd21-a2fc-5b4b-af3e-5390d3ea9ff8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 1 of 6 credentials requests are failing to sync.
      reason: CredentialsFailing
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-cloud-credential-operator
      resource: namespaces
    - group: cloudcredential.openshift.io
      name: openshift-ingress
      namespace: openshift-cloud-credential-operator
      resource: credentialsrequests
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: cloudcredential.openshift.io/v1
  kind: CredentialsRequest
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: openshift-ingress
    namespace: openshift-cloud-credential-operator
    uid: 0679cd23-4d3a-57c6-ab83-97a611da87bf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 'failed to grant creds: error syncing creds in mint-mode: AWS Error: InvalidClientTokenId: The security token included in the request is invalid'
      reason: CredentialsProvisionFailure
      status: 'True'
      type: CredentialsProvisionFailure
    provisioned: false
kind: List
