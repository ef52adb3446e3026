apiVersion: v1
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2025-02-12T06:06:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: healthy
    name: docs
    namespace: garden-lab
    resourceVersion: '8338071'
    uid: d74a1ece-4caf-41ec-bbc2-d9d80ce85dfc
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: false
    kubernetes:
      version: 1.30.5
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: API server /healthz endpoint responded with success status code.
      reason: HealthzRequestSucceeded
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: All control plane components are healthy.
      reason: ControlPlaneRunning
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: All nodes are ready.
      reason: EveryNodeReady
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: All system components are healthy.
      reason: SystemComponentsRunning
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: false
    lastOperation:
      description: Shoot cluster has been successfully reconciled.
      lastUpdateTime: '2025-03-23T23:26:00Z'
      progress: 100
      state: Succeeded
      type: Reconcile
    observedGeneration: 3
    seedName: aws-eu1
    technicalID: shoot--lab--docs
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2025-02-12T06:06:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: progressing
    name: office
    namespace: garden-lab
    resourceVersion: '7671769'
    uid: 9c24109d-f291-446a-8574-272fec104d99
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: false
    kubernetes:
      version: 1.30.5
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: API server /healthz endpoint responded with success status code.
      reason: HealthzRequestSucceeded
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: All control plane components are healthy.
      reason: ControlPlaneRunning
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2025-03-24T06:03:00Z'
      lastUpdateTime: '2025-03-24T06:05:30Z'
      message: Not enough worker nodes registered in worker pool "main" to meet minimum desired machine count. (0/2).
      reason: MissingNodes
      status: Progressing
      type: EveryNodeReady
    - lastTransitionTime: '2025-03-24T06:03:00Z'
      lastUpdateTime: '2025-03-24T06:05:30Z'
      message: 'Deployment "kube-system/coredns" is unhealthy: condition "Available" has invalid status False (expected True) due to MinimumReplicasUnavailable: Deployment does not have minimum availability.'
      reason: DeploymentUnhealthy
      status: Progressing
      type: SystemComponentsHealthy
    hibernated: true
    lastOperation:
      description: Waiting until shoot worker nodes have been reconciled
      lastUpdateTime: '2025-03-24T06:05:36Z'
      progress: 82
      state: Processing
      type: Reconcile
    observedGeneration: 3
    retryCycleStartTime: '2025-03-24T06:00:00Z'
    seedName: aws-eu1
    technicalID: shoot--lab--office
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2025-02-12T06:06:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: healthy
    name: archive
    namespace: garden-lab
    resourceVersion: '6723487'
    uid: 985f42fd-ac7b-452f-95de-db78fedb387f
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: true
    kubernetes:
      version: 1.30.5
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2025-03-22T06:06:00Z'
      lastUpdateTime: '2025-03-22T06:06:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: true
    lastOperation:
      description: Shoot cluster has been successfully reconciled.
      lastUpdateTime: '2025-03-23T23:26:00Z'
      progress: 100
      state: Succeeded
      type: Reconcile
    observedGeneration: 3
    seedName: aws-eu1
    technicalID: shoot--lab--archive
kind: List
