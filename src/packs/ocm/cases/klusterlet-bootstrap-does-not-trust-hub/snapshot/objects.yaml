apiVersion: operator.open-cluster-management.io/v1
kind: Klusterlet
metadata:
  name: klusterlet
  uid: 800ea821-c2d8-4698-b938-e9bf8a31a862
  creationTimestamp: '2023-02-07T03:28:00Z'
  finalizers: [operator.open-cluster-management.io/klusterlet-cleanup]
spec:
  clusterName: bench-3
  namespace: open-cluster-management-agent
  deployOption: {mode: Default}
status:
  conditions:
  - {type: Applied, status: 'True', reason: KlusterletApplied, message: Klusterlet Component Applied, lastTransitionTime: '2023-02-07T03:29:00Z'}
  - {type: HubConnectionDegraded, status: 'True', reason: 'BootstrapSecretError,HubKubeConfigMissing', message: 'Failed to create &SelfSubjectAccessReview{Spec:SelfSubjectAccessReviewSpec{ResourceAttributes:&ResourceAttributes{Verb:create,Group:cluster.open-cluster-management.io,Resource:managedclusters,},},} with bootstrap secret "open-cluster-management-agent" "bootstrap-hub-kubeconfig": Post "https://hub.clusters.example:443/apis/authorization.k8s.io/v1/selfsubjectaccessreviews": x509: certificate signed by unknown authority

      Failed to get kubeconfig from `kubectl get secret -n "open-cluster-management-agent" "hub-kubeconfig-secret" -ojsonpath=''{.data.kubeconfig}''`.', lastTransitionTime: '2023-02-07T03:29:00Z'}
  - {type: RegistrationDesiredDegraded, status: 'False', reason: DeploymentsFunctional, lastTransitionTime: '2023-02-07T03:30:00Z'}
  - {type: Available, status: 'False', reason: NoAvailablePods, message: 0 of requested instances are available of deployment "open-cluster-management-agent" "klusterlet-work-agent", lastTransitionTime: '2023-02-07T03:29:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: klusterlet-registration-agent, namespace: open-cluster-management-agent, uid: 10ea7560-dcd4-483e-921e-3eaf32f50c4d, creationTimestamp: '2023-02-07T03:29:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: klusterlet-registration-agent}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2023-02-07T03:29:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: klusterlet-registration-agent-rntlsxcwnb-v9sz4
  namespace: open-cluster-management-agent
  uid: 1ce090b4-19c4-4bd2-974b-f8c1a2f45b18
  creationTimestamp: '2023-02-07T03:29:00Z'
  labels: {app: klusterlet-registration-agent, pod-template-hash: rntlsxcwnb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: klusterlet-registration-agent-rntlsxcwnb, uid: a2433b93-d198-4b0b-bdd2-d2376dd4564f, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: registration-controller, image: 'registry.example/open-cluster-management-agent/registration-controller:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2023-02-07T03:29:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2023-02-07T03:29:24Z'}
  containerStatuses:
  - name: registration-controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2023-02-07T03:29:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: klusterlet, namespace: open-cluster-management, uid: 859d5c98-5770-41db-a3f6-f1550cf7de28, creationTimestamp: '2023-02-07T03:28:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: klusterlet}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2023-02-07T03:28:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: klusterlet-4gxqc2nfwv-lkxl7
  namespace: open-cluster-management
  uid: 4e43f6e2-a416-41c8-a730-87c64bb344fb
  creationTimestamp: '2023-02-07T03:28:00Z'
  labels: {app: klusterlet, pod-template-hash: 4gxqc2nfwv}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: klusterlet-4gxqc2nfwv, uid: 17269998-cf28-4659-ad14-2388fd2721c5, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: klusterlet, image: 'registry.example/open-cluster-management/klusterlet:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2023-02-07T03:28:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2023-02-07T03:28:24Z'}
  containerStatuses:
  - name: klusterlet
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2023-02-07T03:28:12Z'}
