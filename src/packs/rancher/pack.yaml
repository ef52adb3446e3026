apiVersion: refloat/v1
kind: Pack
name: rancher
summary: Rancher's provisioning Cluster, RKEControlPlane, and the plans of its Machines
needs: [cluster-api]

kinds:
  - group: provisioning.cattle.io
    kind: Cluster
    cluster: true
    limits: { condition: 1h, deleting: 1h }
    otherConditions: []
    conditions:
      Ready: { healthy: 'True', relayed: true, meaning: Rancher reaches its API server. }
      Provisioned: { healthy: 'True', strict: true, relayed: true, meaning: Every node got its first plan. }
      Updated: { healthy: 'True', strict: true, relayed: true, meaning: Every node has applied the current plan. The message names the one that is awaited. }
      Connected: { healthy: 'True', relayed: true, meaning: Its cattle-cluster-agent holds a tunnel to Rancher. }
      Created: { healthy: 'True', meaning: Its management Cluster was made. }
      RKECluster: { healthy: 'True', meaning: Its Cluster API objects were made from spec.rkeConfig. }
      Removed: { healthy: 'True', strict: true, relayed: true, meaning: 'While it is deleted: what Rancher still waits for.' }
    members:
      - { group: cluster.x-k8s.io, kind: Cluster, name: self.metadata.name, when: has(self.spec.rkeConfig) }
    waitsOn:
      - { group: rke.cattle.io, kind: RKEControlPlane, name: self.metadata.name, when: has(self.spec.rkeConfig), missing: ignore }
      - { group: management.cattle.io, kind: Cluster, name: self.status.clusterName, when: has(self.metadata.deletionTimestamp), missing: ignore }
    faults:
      - when: condition('Connected').status == 'False' && self.status.agentDeployed == true && !has(self.metadata.deletionTimestamp)
        code: network-error
        basis: specific
        unlessWaiting: true
        settlesIn: 30m
        since: condition('Connected').lastUpdateTime
        text: has a cluster agent that is not connected to Rancher
        field: [status, conditions]
        advice: &agent In the downstream cluster, read the log of cattle-system/cattle-cluster-agent. From a Pod there, Rancher's server-url must resolve, answer, and have a certificate that the agent trusts.
    fields:
      status.clusterName: The management Cluster that stands for it, whose name Rancher's log uses.
      spec.rkeConfig.machinePools: Each pool becomes a MachineDeployment. Together they need the etcd, control plane and worker roles.
      spec.rkeConfig.upgradeStrategy: How many nodes take a new plan at once, and whether they are drained first.
  - { group: management.cattle.io, kind: Cluster, scope: Cluster, read: whenLed, role: part }
  - group: rke.cattle.io
    kind: RKEControlPlane
    read: whenLed
    limits: { condition: 1h, deleting: 1h }
    otherConditions: []
    conditions:
      Ready: { healthy: 'True', relayed: true, meaning: The planner has nothing left to do. }
      Provisioned: { healthy: 'True', strict: true, relayed: true, meaning: Every node got its first plan. }
      Reconciled: { healthy: 'True', strict: true, relayed: true, meaning: Every node has applied the current plan. }
      Stable: { healthy: any, meaning: No plan has changed lately. }
    waitsOn:
      - { group: cluster.x-k8s.io, kind: Machine, whose: item.spec.clusterName }
  # The planner's waits are no errors, and each has one usual cause. A condition is dated anew when its message changes.
  - group: '*.cattle.io'
    kind: [Cluster, RKEControlPlane]
    # Rancher's conditions have a lastUpdateTime, and no lastTransitionTime.
    states:
      - when: self.status.conditions.exists(c, c.type in ['Created', 'RKECluster', 'Updated', 'Reconciled', 'Provisioned', 'Ready', 'Connected'] && c.status != 'True' && has(c.lastUpdateTime))
        phase: Updating
        symptom: has been waiting
        since: >-
          ['Created', 'RKECluster', 'Updated', 'Reconciled', 'Provisioned', 'Ready', 'Connected']
          .map(t, self.status.conditions.filter(c, c.type == t && c.status != 'True' && has(c.lastUpdateTime)))
          .filter(found, size(found) > 0)[0][0].lastUpdateTime
        limit: condition
        settled: true
    faults:
      - &probes
        each: self.status.conditions.filter(c, c.status != 'True' && has(c.message))
        when: "item.message.contains('waiting for probes: ')"
        code: node-not-ready
        basis: specific
        unlessWaiting: true
        settlesIn: 30m
        since: &dated 'has(item.lastTransitionTime) ? item.lastTransitionTime : item.lastUpdateTime'
        text: waits for a node whose probes do not pass
        quote: item.message
        field: [status, conditions]
      - &checkIn
        each: self.status.conditions.filter(c, c.status != 'True' && has(c.message))
        when: item.message.matches('waiting for (?:agent to check in|plan to be applied)')
        code: node-never-joined
        basis: specific
        unlessWaiting: true
        settlesIn: 30m
        since: *dated
        text: waits for a node's rancher-system-agent, which does not answer
        quote: item.message
        field: [status, conditions]
      - &connect
        each: self.status.conditions.filter(c, c.status != 'True' && has(c.message))
        when: item.message.contains('waiting for cluster agent to connect')
        code: network-error
        basis: specific
        unlessWaiting: true
        settlesIn: 30m
        since: *dated
        text: waits for the cluster agent, which does not connect to Rancher
        quote: item.message
        field: [status, conditions]
        advice: *agent
        url: https://github.com/rancher/rancher/issues/16454
      - each: self.status.conditions.filter(c, c.status != 'True' && has(c.message))
        when: item.message.contains('waiting for at least one control plane, etcd, and worker node')
        code: invalid-configuration
        basis: specific
        unlessWaiting: true
        settlesIn: 1h
        since: *dated
        text: has no node for one of the three roles
        quote: item.message
        field: [status, conditions]
        advice: Register a node, or add a pool to spec.rkeConfig.machinePools, for each of etcd, control plane and worker. Rancher starts none before all three are there.
      - each: self.status.conditions.filter(c, c.status != 'True' && has(c.message))
        when: item.message.contains('etcd plane has been entirely replaced')
        code: run-failed
        basis: proven
        since: *dated
        text: has lost every etcd node
        quote: item.message
        field: [status, conditions]
        advice: Rancher does not go on by itself. Add a node with the etcd role, then restore a snapshot with spec.rkeConfig.etcdSnapshotRestore of the provisioning Cluster.
        url: https://github.com/rancher/rancher/pull/41320
      - each: self.status.conditions.filter(c, c.status != 'True' && has(c.message))
        when: item.message.contains('KDM release data is empty')
        code: invalid-configuration
        basis: specific
        settlesIn: 15m
        since: *dated
        text: asks for a Kubernetes version that this Rancher does not know
        quote: item.message
        field: [status, conditions]
        advice: Set spec.kubernetesVersion of the provisioning Cluster to a version that Rancher offers, or refresh Rancher's Kubernetes metadata.
  - group: cluster.x-k8s.io
    kind: Machine
    conditions:
      PlanApplied: { healthy: 'True', strict: true, meaning: "Rancher's agent on the node ran its plan, and the plan's probes pass." }
      Reconciled: { healthy: 'True', strict: true, relayed: true, meaning: Rancher's planner has nothing left to do on this node. }
    faults: [*probes, *checkIn, *connect]
  - group: rke-machine.cattle.io
    kind: '*Machine'
    waitsOn:
      - { group: batch, kind: Job, name: self.status.jobName, missing: ignore }
  - group: [provisioning.cattle.io, management.cattle.io, rke.cattle.io, rke-machine.cattle.io]
    kind: '*'
    controller: { namespace: cattle-system, deployment: rancher, finalizers: cattle\.io/ }

finalizers:
  - name: wrangler.cattle.io/provisioning-cluster-remove
    duty: delete the management Cluster and the Cluster API Cluster, and wait for both
    leaks: those two, and the machines under them
  - { name: wrangler.cattle.io/rke-cluster-remove, duty: wait for the RKEControlPlane to go, leaks: the control plane's objects }
  - { name: wrangler.cattle.io/rke-control-plane-remove, duty: delete the cluster's Machines, leaks: the Machines and their instances }
  - name: wrangler.cattle.io/rke-bootstrap-etcd-removal
    duty: take the node out of etcd
    leaks: an etcd member that never answers, and still counts towards the quorum
  - { name: wrangler.cattle.io/machine-provision-remove, duty: run the Job that deletes the instance, leaks: 'the instance, which keeps running' }
  - { name: wrangler.cattle.io/mgmt-cluster-remove, duty: delete the provisioning Cluster and wait for it, leaks: that Cluster and its machines }

advice:
  - match: 'waiting for probes: (?:kube-controller-manager(?:, kube-scheduler)?|kube-scheduler)$'
    text: The serving certificates of these components have most likely expired, as they do after a year. In Rancher, choose Rotate Certificates for all services of this cluster. If that does not start, delete each component's .crt and .key from its own folder under /var/lib/rancher/rke2/server/tls (or k3s) on that node, and restart its container.
    url: https://github.com/rancher/rancher/issues/41125
  - match: 'waiting for probes: ((?:calico|etcd|kube-apiserver|kubelet)[\w, -]*)'
    text: On that node, read the journal of rke2-server, rke2-agent or k3s, and the containers' logs, for why these do not start ($1). Rancher changes no other node until they do.
  - match: waiting for (?:agent to check in|plan to be applied)
    text: On that node, read the journal of rancher-system-agent, or cloud-init's log if it is not installed. The node must reach Rancher's server-url and trust its certificate.
  - match: error applying plan|failure while applying plan
    text: On that node, read the journal of rancher-system-agent. It has the output of the step that failed.
  - kind: Cluster
    code: paused
    when: self.spec.controlPlaneRef.kind == 'RKEControlPlane'
    instead: true
    text: Rancher pauses this itself during an etcd restore or a rotation of certificates or keys. Set spec.paused to false only if that has failed and nothing of it still runs on the nodes.
    url: https://github.com/rancher/rancher/issues/43735
  - kind: [Pod, Job]
    code: [run-failed, credentials-refused]
    match: Error removing host
    text: Mend the cluster's cloud credential. Rancher may not run this Job again, and then you must delete the instance yourself before you release the machine's finalizer.

keeps:
  - kinds: [{ group: rke.cattle.io, kind: RKEControlPlane }]
    words: [status.etcdSnapshotRestorePhase, status.rotateEncryptionKeysPhase]
    paths: [spec.rotateCertificates.generation, status.certificateRotationGeneration]
