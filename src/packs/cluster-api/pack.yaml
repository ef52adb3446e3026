apiVersion: refloat/v1
kind: Pack
name: cluster-api
summary: Cluster, Machine and their sets, in v1beta1 and v1beta2, with any provider
needs: [kubernetes]

kinds:
  - group: cluster.x-k8s.io
    kind: Cluster
    shortNames: [cl]
    cluster: true
    limits: { installing: 1h, deleting: 40m, lifecycleHook: 1h }
    needsKinds: [{ group: cluster.x-k8s.io, kind: Machine, namespace: self }]
    pause:
      when: self.spec.paused == true
      setting: 'spec.paused: true'
      field: [spec, paused]
      reachesMembers: true
      lift: { spec: { paused: false } }
  - group: cluster.x-k8s.io
    kind: MachineDeployment
    shortNames: [md]
    pause: { when: self.spec.paused == true, setting: 'spec.paused: true', field: [spec, paused], lift: { spec: { paused: false } } }
  - { group: cluster.x-k8s.io, kind: MachineSet, shortNames: [ms] }
  - group: cluster.x-k8s.io
    kind: MachinePool
    shortNames: [mp]
    waitsOn:
      - { ref: self.spec.template.spec.infrastructureRef, awaited: true, missing: ignore }
      - { ref: self.spec.template.spec.bootstrap.configRef, awaited: true, missing: ignore }
  - { group: cluster.x-k8s.io, kind: [MachineDeployment, MachineSet, MachinePool], limits: { deleting: 40m } }
  - { group: cluster.x-k8s.io, kind: Machine, shortNames: [ma], limits: { provisioning: 40m, joining: 30m, deleting: 30m } }
  - { group: cluster.x-k8s.io, kind: MachineHealthCheck, shortNames: [mhc, mhcs], read: whenLed, role: part }
  - group: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    shortNames: [kcp]
    # Both API versions: v1beta2 has conditions whose healthy value is False.
    conditions: &core
      Ready: { healthy: 'True', relayed: true, meaning: A summary of its other conditions. }
      Available: { healthy: 'True', relayed: true, meaning: Enough of it has been ready for long enough. }
      InfrastructureReady:
        healthy: 'True'
        relayed: true
        meaning: Repeats the Ready condition of the provider's object.
      ControlPlaneReady: { healthy: 'True', relayed: true, meaning: Repeats the control plane's Ready condition. }
      ControlPlaneAvailable:
        healthy: 'True'
        relayed: true
        meaning: Repeats the control plane's Available condition.
      ControlPlaneInitialized: { healthy: 'True', relayed: true, meaning: The API server has answered at least once. }
      BootstrapReady:
        healthy: 'True'
        relayed: true
        meaning: The data that a new instance boots with has been written.
      BootstrapConfigReady:
        healthy: 'True'
        relayed: true
        meaning: The data that a new instance boots with has been written.
      MachinesReady: { healthy: 'True', relayed: true, meaning: Every Machine is ready. }
      MachineSetReady: { healthy: 'True', relayed: true, meaning: The current MachineSet is ready. }
      WorkersAvailable:
        healthy: 'True'
        relayed: true
        meaning: Every MachineDeployment and MachinePool is available.
      WorkerMachinesReady: { healthy: 'True', relayed: true, meaning: Every worker Machine is ready. }
      ControlPlaneMachinesReady: { healthy: 'True', relayed: true, meaning: Every control plane Machine is ready. }
      NodeHealthy: { healthy: 'True', relayed: true, meaning: 'Its Node is ready, and under no pressure.' }
      NodeReady: { healthy: 'True', relayed: true, meaning: Its Node is ready. }
      HealthCheckSucceeded: { healthy: 'True', relayed: true, meaning: It passes its MachineHealthCheck. }
      RemoteConnectionProbe:
        healthy: 'True'
        relayed: true
        meaning: The management cluster can reach this cluster's API server.
      Resized: { healthy: 'True', busyFor: 1h, relayed: true, meaning: It has as many Machines as it should. }
      MachinesCreated: { healthy: 'True', meaning: Its Machines could be created from their templates. }
      TopologyReconciled: { healthy: 'True', busyFor: 3h, meaning: Its objects match its ClusterClass and topology. }
      EtcdClusterHealthy: { healthy: 'True', meaning: 'Every etcd member answers, and each has a Machine.' }
      ControlPlaneComponentsHealthy: { healthy: 'True', meaning: The control plane's static Pods are ready. }
      CertificatesAvailable: { healthy: 'True', meaning: The cluster's certificates exist. }
      DrainingSucceeded: { healthy: 'True', meaning: Its Node has been emptied. }
      VolumeDetachSucceeded: { healthy: 'True', meaning: No volume is attached to its Node any more. }
      PreDrainDeleteHookSucceeded: { healthy: 'True', meaning: No pre-drain hook holds its deletion. }
      PreTerminateDeleteHookSucceeded: { healthy: 'True', meaning: No pre-terminate hook holds its deletion. }
      Deleting: { healthy: 'False', meaning: It is being deleted. The reason names the step. }
      Paused: { healthy: any, meaning: 'While True, its controller does nothing, not even delete it.' }
      RollingOut:
        healthy: 'False'
        busyFor: 2h
        relayed: true
        meaning: Machines are being replaced to match the spec.
      ScalingUp: { healthy: 'False', busyFor: 2h, meaning: Machines are being added. }
      ScalingDown: { healthy: 'False', busyFor: 2h, meaning: Machines are being removed. }
      Remediating: { healthy: 'False', busyFor: 2h, relayed: true, meaning: An unhealthy Machine is being replaced. }
      Updating: { healthy: 'False', busyFor: 2h, relayed: true, meaning: It is being updated in place. }
      APIServerPodHealthy: { healthy: 'True', subject: kube-apiserver, meaning: Its kube-apiserver Pod is ready. }
      ControllerManagerPodHealthy: { healthy: 'True', subject: kube-controller-manager, meaning: Its kube-controller-manager Pod is ready. }
      SchedulerPodHealthy: { healthy: 'True', subject: kube-scheduler, meaning: Its kube-scheduler Pod is ready. }
      EtcdPodHealthy: { healthy: 'True', subject: etcd, meaning: Its etcd Pod is ready. }
  - group: cluster.x-k8s.io
    kind: [Cluster, MachineDeployment, MachineSet, MachinePool, Machine]
    conditions: *core
  - { group: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, read: whenLed }

  # A provider's kinds need no entry: they are reached through the references in a Cluster or a Machine.
  - { group: infrastructure.cluster.x-k8s.io, kind: AWSCluster, shortNames: [awsc], read: whenLed }
  - { group: infrastructure.cluster.x-k8s.io, kind: AWSMachine, shortNames: [awsm], read: whenLed }
  - { group: '*cluster.x-k8s.io', kind: ['*Template', '*Identity', '*Class'], role: part }
  - { group: '*.cluster.x-k8s.io', kind: ['*ControlPlane', '?*Cluster'], limits: { deleting: 40m } }
  - { group: ['*.cluster.x-k8s.io', 'capi-provider.*'], kind: '?*Machine', limits: { deleting: 30m } }
  - group: [cluster.x-k8s.io, '*.cluster.x-k8s.io']
    kind: '*'
    limits: { gettingStatus: 30m }
    conditionsAlsoAt: [{ path: [status, v1beta2, conditions], relayed: true }]
    errors: [{ text: self.status.deprecated.v1beta1.failureMessage, terminal: true }]
    # It counts by its presence, whatever its value.
    pause:
      when: self.metadata.annotations['cluster.x-k8s.io/paused'] != null
      setting: the annotation cluster.x-k8s.io/paused
      field: [metadata, annotations, cluster.x-k8s.io/paused]
      lift: { metadata: { annotations: { cluster.x-k8s.io/paused: null } } }

finalizers:
  - name: cluster.cluster.x-k8s.io
    duty: delete the workers, then the control plane, then the infrastructure
    leaks: whatever is left of those, which may hang without the Cluster
  - name: machine.cluster.x-k8s.io
    duty: run the hooks, drain the Node, and delete the instance and the Node
    leaks: the Node and its undrained Pods, and perhaps the instance
  - name: cluster.x-k8s.io/machinedeployment
    duty: wait for the MachineSets to go
    leaks: nothing of its own
    leavesNothing: true
  - name: cluster.x-k8s.io/machineset
    duty: wait for the Machines to go
    leaks: nothing of its own
    leavesNothing: true
  - { name: machinepool.cluster.x-k8s.io, duty: delete the provider's pool and its Nodes, leaks: the Nodes }
  - { name: machinedeployment.topology.cluster.x-k8s.io, duty: delete the templates, leaks: the templates }
  - { name: machineset.topology.cluster.x-k8s.io, duty: delete the templates, leaks: the templates }
  - name: kubeadm.controlplane.cluster.x-k8s.io
    duty: delete the control plane's Machines after the workers
    leaks: those Machines
  - name: awsmachine.infrastructure.cluster.x-k8s.io
    duty: terminate the EC2 instance
    leaks: the instance, its load balancer entry and its bootstrap secret
  - name: awscluster.infrastructure.cluster.x-k8s.io
    duty: delete the cluster's network
    leaks: the load balancers, bastion, security groups, VPC and S3 bucket
  - name: awsmachinepool.infrastructure.cluster.x-k8s.io
    duty: delete the Auto Scaling group
    leaks: the group and its instances
  - { name: awsmanagedcontrolplane.controlplane.cluster.x-k8s.io, duty: delete the EKS cluster, leaks: the EKS cluster }

codes:
  remediation-blocked:
    title: Remediation blocked
    meaning: Too many Machines are unhealthy for any to be replaced.
    cause: The MachineHealthCheck
    advice: Mend or delete enough Machines by hand, or raise the check's limit of unhealthy ones.

keeps:
  - annotations:
      - cluster.x-k8s.io/*
      - pre-drain.delete.hook.machine.cluster.x-k8s.io/*
      - pre-terminate.delete.hook.machine.cluster.x-k8s.io/*
      - runtime.cluster.x-k8s.io/pending-hooks
      - metal3.io/BareMetalHost
    flags: [--namespace, --watch-filter]
  - kinds: [{ group: infrastructure.cluster.x-k8s.io, kind: AWSCluster }]
    paths: [spec.network.securityGroupOverrides, spec.network.*.tags, spec.additionalTags]
