apiVersion: refloat/v1
kind: Pack
name: kubernetes
summary: Namespaces, workloads, Pods, Nodes, volumes, load balancers, drains, webhooks, APIServices, and the conventions for any other kind
needs: [errors]
alsoReads: [certificates.k8s.io, discovery.k8s.io, events.k8s.io]

kinds:
  # Pods, Events, Secrets and workloads are too many to watch everywhere: they are read where the search leads.
  - group: ''
    kind: Namespace
    scope: Cluster
    shortNames: [ns]
    aggregates: true
    onlyHolds: true
    conditions:
      NamespaceDeletionDiscoveryFailure:
        healthy: 'False'
        meaning: An API does not answer, so the namespace cannot be proven empty.
      NamespaceDeletionGroupVersionParsingFailure: { healthy: 'False', meaning: The name of an API could not be read. }
      NamespaceDeletionContentFailure:
        healthy: 'False'
        meaning: Something in it could not be deleted, often because of a webhook.
      NamespaceContentRemaining: { healthy: 'False', relayed: true, meaning: Objects remain in it. }
      NamespaceFinalizersRemaining: { healthy: 'False', relayed: true, meaning: Finalizers hold objects in it. }
  - group: ''
    kind: Node
    scope: Cluster
    shortNames: ['no']
    role: supporting
    # Bare metal takes this long to reboot.
    limits: { reboot: 20m }
    otherConditions: []
    conditions:
      Ready:
        healthy: 'True'
        relayed: true
        meaning: Its kubelet is healthy. Unknown means that it has stopped reporting.
      DiskPressure: { healthy: 'False', relayed: true, meaning: The node lacks what Pods need. }
      MemoryPressure: { healthy: 'False', relayed: true, meaning: The node lacks what Pods need. }
      PIDPressure: { healthy: 'False', relayed: true, meaning: The node lacks what Pods need. }
      NetworkUnavailable: { healthy: 'False', relayed: true, meaning: The node lacks what Pods need. }
  - group: ''
    kind: Pod
    shortNames: [po]
    read: whenLed
    role: part
    # In an install, Pods are made before the Secrets that they mount.
    limits: { starting: 30m, waitingForDrainedNode: 45m, waitingForSecretInInstall: 25m }
    otherConditions: []
    conditions:
      Ready:
        healthy: 'True'
        relayed: true
        harmless: [PodCompleted]
        meaning: Every container passes its readiness probe.
      PodScheduled: { healthy: 'True', relayed: true, meaning: It has been given a node. }
  - group: ''
    kind: Service
    shortNames: [svc]
    read: whenLed
    role: part
    limits: { gettingAddress: 30m }
    states:
      - when: self.spec.type == 'LoadBalancer' && has(self.status) && !has(self.status.loadBalancer.ingress)
        phase: Pending
        symptom: has had no address
        since: self.metadata.creationTimestamp
        limit: gettingAddress
  - group: ''
    kind: PersistentVolumeClaim
    shortNames: [pvc]
    read: withoutClusters
    role: workload
    # Some claims rightly wait for ever for their first Pod, so there is no limit.
    states:
      - { when: self.status.phase == 'Bound', phase: Bound, settled: true }
      - { when: self.status.phase == 'Lost', phase: Lost, symptom: has been Lost, since: self.metadata.creationTimestamp, settled: true }
      - { phase: Pending, symptom: has been Pending, since: self.metadata.creationTimestamp, settled: true }
  - { group: '', kind: PersistentVolume, scope: Cluster, shortNames: [pv], read: withoutClusters, role: part }
  - { group: '', kind: Event, shortNames: [ev], read: whenLed, role: data }
  - { group: '', kind: Secret, read: whenLed, role: data }
  - { group: '', kind: ConfigMap, shortNames: [cm], read: whenLed, role: data }
  - { group: '', kind: ServiceAccount, shortNames: [sa], read: whenLed, role: data }
  - { group: '', kind: Endpoints, plural: endpoints, shortNames: [ep], read: whenLed, role: data }
  - { group: '', kind: ResourceQuota, shortNames: [quota], read: whenLed }
  - group: apps
    kind: Deployment
    shortNames: [deploy]
    conditions:
      Available: { healthy: 'True', relayed: true, meaning: Enough of its Pods are ready. }
      Progressing:
        healthy: 'True'
        relayed: true
        failure: true
        meaning: The rollout moves or is complete. False means that it passed its deadline.
      ReplicaFailure: { healthy: 'False', meaning: Its Pods cannot be created. }
    pause:
      when: self.spec.paused == true && self.status.?updatedReplicas.orValue(0) < self.spec.?replicas.orValue(1)
      setting: 'spec.paused: true'
      field: [spec, paused]
      lift: { spec: { paused: false } }
  - { group: apps, kind: StatefulSet, shortNames: [sts] }
  - { group: apps, kind: DaemonSet, shortNames: [ds] }
  - group: apps
    kind: [Deployment, StatefulSet, DaemonSet]
    read: withoutClusters
    role: workload
    aggregates: true
    limits: { starting: 30m }
  - { group: apps, kind: ReplicaSet, shortNames: [rs], read: whenLed, role: part }
  - { group: apps, kind: ControllerRevision, read: whenLed, role: data }
  - group: batch
    kind: Job
    read: whenLed
    role: part
    limits: { running: 2h }
    conditions:
      Failed: { healthy: 'False', relayed: true, meaning: 'It gave up, and will not try again.' }
      FailureTarget: { healthy: any }
  - { group: batch, kind: CronJob, shortNames: [cj], read: whenLed, role: part }
  - { group: events.k8s.io, kind: Event, constant: EVENTS_API_EVENT, read: whenLed, role: data }
  - { group: policy, kind: PodDisruptionBudget, shortNames: [pdb], read: whenLed, role: part }
  - { group: discovery.k8s.io, kind: EndpointSlice, read: whenLed, role: data }
  - { group: storage.k8s.io, kind: StorageClass, scope: Cluster, shortNames: [sc], read: whenLed }
  - group: storage.k8s.io
    kind: VolumeAttachment
    scope: Cluster
    read: whenLed
    role: part
    limits: { attaching: 15m }
    states:
      - { when: has(self.status.detachError), phase: Failing, symptom: reports detachError, limit: attaching }
      - { when: has(self.status.attachError), phase: Failing, symptom: reports attachError, limit: attaching }
      - { phase: Attached }
    errors:
      - text: self.status.detachError.message
      - text: self.status.attachError.message
  - { group: certificates.k8s.io, kind: CertificateSigningRequest, scope: Cluster, shortNames: [csr], read: whenLed, role: part }
  - { group: admissionregistration.k8s.io, kind: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration], scope: Cluster, read: whenLed }
  - group: apiregistration.k8s.io
    kind: APIService
    scope: Cluster
    role: supporting
    conditions:
      Available: { healthy: 'True', relayed: true, failure: true, meaning: The server behind this API answers. }
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    scope: Cluster
    shortNames: [crd, crds]
    read: whenLed
    role: part
    aggregates: true
    conditions:
      Terminating: { healthy: 'False', relayed: true, meaning: Its objects are being deleted. }

  # How Kubernetes APIs name things, for any kind.
  - group: '*'
    kind: '*'
    limits: { deleting: 15m, condition: 40m }
    otherConditions:
      - match: ^(?:Progressing|Reconciling|Deleting|Terminating|Updating\w*|Upgrading|Scaling\w+|RollingOut|Remediating|Issuing)$
        healthy: 'False'
        busyFor: 2h
      # These two count even where the object calls itself ready.
      - { match: '^(?!Not?[A-Z]).*Degraded$', healthy: 'False', failure: true }
      - { match: ^Synced$, healthy: 'True', failure: true }
      - match: ^(?!Not?[A-Z]).*(?:Fail(?:ed|ing|ure)|Errors?|Stalled|Pressure|Unavailable|Unreachable|Unhealthy|Blocked|Invalid|Missing|NotFound)$
        healthy: 'False'
      - { match: 'Not[A-Z]|UpdateAvailable|UpgradeAvailable', healthy: any }
      - match: ^Valid|(?:Ready|Available|Succe(?:eded|ss|ssful)|Healthy|Synced|Valid|Validated|Established|Reconciled|Applied|Provisioned|Initialized|Created|Accepted)$
        healthy: 'True'
    errors:
      - { text: self.status.failureMessage, terminal: true }
      - { text: self.status.errorMessage, terminal: true }
      - { text: self.status.message, maybe: true }
      - text: self.status.error
      - { text: self.status.lastError, when: has(self.status.lastError) && type(self.status.lastError) == string }
    fields:
      metadata.deletionTimestamp: Deletion was requested at this time, and cannot be undone. The object goes when its last finalizer does.

finalizers:
  - name: foregroundDeletion
    duty: wait until the dependents are deleted
    leaks: 'nothing: the dependents are collected later'
    leavesNothing: true
    releasedBy: the garbage collector
  - name: orphan
    duty: take the owner reference off each dependent
    leaks: the dependents, which are then deleted with their owner
    releasedBy: the garbage collector
  - name: kubernetes.io/pvc-protection
    duty: wait until no Pod uses the claim
    leaks: nothing, but the storage vanishes under a running Pod
    leavesNothing: true
    releasedBy: kube-controller-manager
  - name: kubernetes.io/pv-protection
    duty: wait until no claim is bound to the volume
    leaks: nothing, but the claim is lost
    leavesNothing: true
    releasedBy: kube-controller-manager
  - { name: kubernetes.io/pv-controller, duty: delete the disk, leaks: the disk, releasedBy: kube-controller-manager }
  - name: external-provisioner.volume.kubernetes.io/finalizer
    duty: delete the disk
    leaks: the disk
    releasedBy: the CSI driver's provisioner
  - name: external-attacher/*
    duty: detach the disk
    leaks: 'the attachment: the disk stays on its instance'
    releasedBy: the CSI driver's attacher
  - name: snapshot.storage.kubernetes.io/pvc-as-source-protection
    duty: wait until the snapshot of the claim is taken
    leaks: a snapshot that never completes
    releasedBy: the snapshot controller
  - name: service.kubernetes.io/load-balancer-cleanup
    duty: delete the cloud load balancer
    leaks: the load balancer, which then keeps its network from being deleted
    releasedBy: the cloud controller manager
  - name: batch.kubernetes.io/job-tracking
    duty: count the Pod in its Job
    leaks: nothing, but the Job's counts are wrong
    leavesNothing: true
    releasedBy: kube-controller-manager
  - name: customresourcecleanup.apiextensions.k8s.io
    duty: delete every object of the kind
    leaks: those objects, which stay in etcd
    releasedBy: kube-apiserver

codes:
  cause-unknown:
    title: No cause found
    meaning: Something is overdue and nothing explains it. `notChecked` lists what to collect.
    cause: The last object reached
  deadlock:
    title: Deadlock
    meaning: Deleting objects wait on each other.
    cause: One of them
    advice: 'Break the cycle at one place: remove an owner reference, or release the finalizer that loses least.'
    url: https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/#owners-labels-finalizers
  paused:
    title: Paused
    meaning: A pause stops a controller.
    cause: The topmost paused object
  unmanaged:
    title: Unmanaged
    meaning: '`managementState` or an override freezes what an upgrade waits on.'
    cause: The object with the setting
    advice: Set its managementState back to Managed.
  status-stale:
    title: Status is stale
    meaning: The work is done, and a parent's status has not followed.
    cause: The object whose status is wrong
  deleted-too-soon:
    title: Would go too soon
    meaning: In a preflight, a namespace would delete what one of its finalizers needs.
    cause: The object with the finalizer
  gitops-recreates:
    title: GitOps would restore it
    meaning: In a preflight, GitOps applies an object that is to be deleted.
    cause: That object
    advice: Remove it from its source first, or suspend what applies it.
  stranger-in-the-way:
    title: Stranger in the VPC
    meaning: In a preflight, a cloud resource that is not proven the cluster's uses one that is.
    cause: That resource
    advice: Ask its owner to move or delete it. Refloat never does.
  not-healthy:
    title: Not healthy
    meaning: In a preflight, something that the operation needs is unwell, with no clear cause.
    cause: That object
    advice: Wait until it is well, or diagnose it.
  version-skew:
    title: Version too far behind
    meaning: In a preflight, workers would fall further behind the control plane than is supported.
    cause: The Node, pool or set
    advice: Upgrade these workers first.
  unanswered:
    title: Claim not answered
    meaning: A claim or a request that something waits on has no status.
    cause: The claim
  apiservice-unavailable:
    title: API service unavailable
    meaning: An aggregated API does not answer, so no namespace can finish deleting.
    cause: The APIService
    noun: an API that does not answer
    advice: Bring the server behind that API back, or delete its registration if it was uninstalled.
  budget-blocks-drain:
    title: Budget blocks drain
    meaning: A disruption budget refuses an eviction.
    cause: The budget; the Machine if the Node is in another cluster
    noun: a disruption budget
    advice: In the cluster that the Node belongs to, add a replica or loosen the budget.
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/api-eviction/#troubleshooting-stuck-evictions
    # A budget rightly holds an eviction while the previous Pod's replacement starts.
    settlesIn: 15m
  controller-gone:
    title: Controller gone
    meaning: Every workload was listed, and none serves a finalizer or a Cluster API object.
    cause: That object
  crash-loop:
    title: Crash loop
    meaning: A container keeps exiting, or runs out of memory.
    cause: The Pod
    noun: a crash loop
    advice: Read the last log of that container, in the cluster where it runs.
  drain-stalled:
    title: Drain stalled
    meaning: A drain does not end, and no budget or Pod explains it.
    cause: The Machine or the Node
    advice: See which Pods are left on the Node, and what keeps each from stopping.
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/api-eviction/#troubleshooting-stuck-evictions
    settlesIn: 20m
  finalizer-held:
    title: Finalizer not released
    meaning: A finalizer stays, and its controller runs or may run.
    cause: The held object
    advice: Find out from the finalizer's controller what it still waits for. Releasing the finalizer skips its duty.
    url: https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/
  hook-pending:
    title: Hook holds deletion
    meaning: A lifecycle hook, or Hive's delete protection, holds a deletion.
    cause: The Machine, Cluster or ClusterDeployment with the hook
    settlesIn: 25m
  image-pull-failed:
    title: Image pull failed
    meaning: An image cannot be pulled.
    cause: The Pod
    noun: an image that cannot be pulled
    advice: Check the image's name, its mirror, and the pull secret for its registry.
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-waiting
  load-balancer-pending:
    title: Load balancer pending
    meaning: A LoadBalancer Service gets no address.
    cause: The Service
    advice: Check that a cloud controller or MetalLB serves LoadBalancer Services here, and has addresses left.
    url: https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
    settlesIn: 20m
  node-cordoned:
    title: Node cordoned
    meaning: A node stays cordoned while something waits for it.
    cause: The Node
    settlesIn: 1h
  node-never-joined:
    title: Node never joined
    meaning: An instance runs, and no Node came of it.
    cause: The Machine
    advice: Read the instance's console log. Check that it can reach the API server, and that the cloud controller gave its Node a providerID.
    settlesIn: 20m
  node-not-ready:
    title: Node not ready
    meaning: A node is unreachable, not ready or under pressure.
    cause: The Node
    advice: Check the instance and its kubelet. Only if it is off for good, delete its Machine, or else the Node.
    url: https://kubernetes.io/docs/concepts/cluster-administration/node-shutdown/#non-graceful-node-shutdown
    settlesIn: 20m
  pod-not-ready:
    title: Pod not ready
    meaning: A Pod does not start, become ready, or stop.
    cause: The Pod; its workload if no Pod was found
    noun: a container runtime error
  pod-unschedulable:
    title: Pod unschedulable
    meaning: A Pod fits on no node.
    cause: The Pod
    advice: Add a node that it fits on, or loosen its selector, affinity or requests.
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
    settlesIn: 20m
  reference-missing:
    title: Needed object missing
    meaning: A Secret, ConfigMap, identity, template or class does not exist.
    cause: The object that needs it
    noun: something that does not exist
    advice: Create what the error names, or point to something that exists.
  run-failed:
    title: Failed, no retry
    meaning: A Job, Pod or hook failed and is not retried.
    cause: The Pod, Job, AnsibleJob or ClusterCurator
    advice: Nothing retries it. Once the cause is mended, start the run again.
  scaled-to-zero:
    title: Scaled to zero
    meaning: A controller or a server has no replicas.
    cause: Its workload
  volume-in-use:
    title: Volume in use
    meaning: A claim or volume is deleting while something uses it.
    cause: The user, or the claim
  volume-not-detached:
    title: Volume attachment stuck
    meaning: A volume does not detach, or does not attach.
    cause: The VolumeAttachment, the Pod that mounts it, or the Machine
    noun: a volume that another node holds
    advice: Find the node that the disk is attached to, and what still mounts it there.
  volume-unbound:
    title: Claim unbound
    meaning: A claim gets no volume.
    cause: The claim
  webhook-denied:
    title: Webhook denies write
    meaning: An admission policy refuses a write.
    noun: an admission policy
    advice: Change the object so that the policy admits it, or exempt it from the policy.
  webhook-failing:
    title: Webhook failing
    meaning: An admission or conversion webhook is dead or stale.
    cause: Its configuration or CRD
    noun: a webhook that does not answer
    advice: Bring the webhook's server back, or delete its configuration if it was uninstalled.

advice:
  - code: image-pull-failed
    match: gcr\.io/kubebuilder/kube-rbac-proxy
    instead: true
    text: That image was withdrawn. Upgrade the operator, or set the container's image to quay.io/brancz/kube-rbac-proxy.
    url: https://github.com/kubernetes-sigs/kubebuilder/blob/master/designs/discontinue_usage_of_kube_rbac_proxy.md
  - code: image-pull-failed
    match: \bk8s\.gcr\.io/
    text: k8s.gcr.io is frozen, and has no newer images. Pull from registry.k8s.io.
  - code: image-pull-failed
    match: 'x509: certificate signed by unknown authority'
    instead: true
    text: The node's container runtime does not trust the registry. Add the registry's CA on the nodes.
  - code: image-pull-failed
    match: '(?i)unauthorized|authentication required|denied|no basic auth|\b40[13]\b'
    text: The registry refuses the login. Put valid credentials for it in the pull secret that this Pod or its node uses.
    url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
  - code: image-pull-failed
    match: (?i)manifest unknown|not found|name unknown
    text: The registry has no such image. Correct the tag or digest, or copy the image to the mirror.
  - code: image-pull-failed
    match: (?i)toomanyrequests|rate limit
    text: The registry limits anonymous pulls. Log in with a pull secret, or use a mirror.
  - code: image-pull-failed
    match: (?i)i/o timeout|no such host|connection refused|no route
    text: The node does not reach the registry. Check its DNS, its proxy settings, and the mirrors.
  - code: pod-unschedulable
    match: untolerated taint.{0,4}node\.cloudprovider\.kubernetes\.io/uninitialized
    text: The cloud controller manager has not initialized the Nodes. Install it, or read its log.
    url: https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
  - code: pod-unschedulable
    match: volume node affinity conflict
    text: Its volume is in a zone that has no free node. Add a node in that zone.
  - code: pod-unschedulable
    match: Insufficient (cpu|memory|pods|ephemeral-storage)\b
    text: No node has enough $1 left. Add a node, or lower the Pod's request.
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
  - code: node-not-ready
    match: (?i)cni|network plugin
    text: The node has no network plugin. Install one in this cluster, or mend the plugin's Pod on the node.
    url: https://kubernetes.io/docs/concepts/cluster-administration/addons/
  - code: node-not-ready
    match: PLEG is not healthy|container runtime is down
    text: The container runtime on the node hangs. Restart it and the kubelet, or reboot the node.
  - match: (?i)exec format error
    text: The image is built for another CPU architecture than the node's. Use a multi-architecture image, or a node selector.
  - match: (?i)(?:inotify|watcher).{0,80}too many open files
    text: Raise fs.inotify.max_user_instances and max_user_watches on the node.
    url: https://cluster-api.sigs.k8s.io/user/troubleshooting#cluster-api-with-docker----too-many-open-files
  - match: (?i)no matches for kind \\*"?(\w+)
    text: The CRD for $1 is missing, or no longer serves that version. Install the CRDs that go with this release of the controller.
  - code: pod-unschedulable
    match: Insufficient ([\w.-]+/[\w.-]*\w)
    text: No node has $1 to give. Check that the nodes have that device, and that its device plugin runs on them.
  - code: pod-unschedulable
    match: didn't have free ports
    text: The Pod uses a host port, so each replica needs a node of its own. Add a node, or lower the replicas.
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/#my-pod-stays-pending
  - code: pod-unschedulable
    match: '0/(\d+) nodes are available: \1 node\(s\) didn''t match (?:Pod''s )?node'
    text: No node has the labels that the Pod selects. Label the nodes that it is meant for, or correct the selector in what owns its workload.
  - kind: PersistentVolumeClaim
    code: volume-unbound
    when: "!has(self.spec.storageClassName) && !has(self.spec.volumeName) && !list('storage.k8s.io', 'StorageClass', '').exists(c, c.metadata.?annotations[?'storageclass.kubernetes.io/is-default-class'].orValue('') == 'true')"
    text: Mark a StorageClass as the default, with the annotation storageclass.kubernetes.io/is-default-class set to "true".
    url: https://kubernetes.io/docs/tasks/administer-cluster/change-default-storage-class/
  - match: (?i)no space left on device
    kind: [Pod, Node]
    text: A disk is full. Free or enlarge the one that has the path in the error, on the node or in the Pod's volume.
  - code: reference-missing
    match: (?i)secrets? \\*"([\w.-]*kubeconfig[\w.-]*)\\*" not found
    when: has(self.metadata.deletionTimestamp)
    instead: true
    text: >-
      If the cluster behind $1 still runs, restore that Secret. If it is gone, so is all that was in it: check that this
      object has nothing left in the cloud, then release its finalizer.
  - code: reference-missing
    when: has(self.metadata.deletionTimestamp) && self.metadata.namespace != '' && get('', 'Namespace', '', self.metadata.namespace).metadata.deletionTimestamp != ''
    aside: true
    text: >-
      Nothing can be created in ${self.metadata.namespace}, which is terminating. If what is missing belongs there, delete
      what this object stands for by hand, then release its finalizer.
  - kind: Node
    code: node-not-ready
    when: self.metadata.labels.exists(k, k in ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/control-plane'])
    text: Start the instance or its kubelet. If it is gone for good, check that etcd has a quorum without it, and remove its member as you replace it. Never replace two at once.
    url: https://etcd.io/docs/v3.6/op-guide/runtime-configuration/#replace-a-failed-machine

keeps:
  - paths: [metadata.ownerReferences]
    annotations: [volume.kubernetes.io/*, volume.beta.kubernetes.io/*, deployment.kubernetes.io/*]
  - kinds: [{ group: '', kind: Event }, { group: events.k8s.io, kind: Event }]
    paths: [reason, action, message, note, involvedObject, regarding, related, source, reporting*]
  - kinds: [{ group: '', kind: Node }]
    paths: [spec.taints, status.nodeInfo, status.capacity, status.allocatable, status.volumes*]
  - { kinds: [{ group: '', kind: Pod }], paths: [spec.tolerations] }
  - { kinds: [{ group: '', kind: ResourceQuota }], paths: [spec.hard, status] }
  - kinds: [{ group: '', kind: PersistentVolume }]
    paths: [spec.csi.volumeHandle, spec.awsElasticBlockStore.volumeID]
  - { kinds: [{ group: storage.k8s.io, kind: VolumeAttachment }], paths: [spec.attacher] }
  - { kinds: [{ group: certificates.k8s.io, kind: CertificateSigningRequest }], paths: [spec.username, spec.usages] }
  - kinds: [{ group: apiextensions.k8s.io, kind: CustomResourceDefinition }]
    paths: [spec.group, spec.names, spec.conversion.webhook.clientConfig.service]
  - { kinds: [{ group: apiregistration.k8s.io, kind: APIService }], paths: [spec] }
  - kinds:
      - { group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration }
      - { group: admissionregistration.k8s.io, kind: MutatingWebhookConfiguration }
    paths:
      - webhooks.clientConfig.service
      - webhooks.clientConfig.caBundle
      - webhooks.rules
      - webhooks.*Selector
      - webhooks.matchConditions
      - webhooks.sideEffects
