apiVersion: refloat/v1
kind: Pack
name: karpenter
summary: NodePool, NodeClaim, node classes, and the Pods that wait for a node
needs: [kubernetes]
runsIn: [karpenter]

kinds:
  # No object stands for the cluster that Karpenter runs in, so each pool is a row.
  - group: karpenter.sh
    kind: NodePool
    scope: Cluster
    cluster: true
    limits: { condition: 15m, deleting: 1h }
    otherConditions: []
    conditions:
      Ready: { healthy: 'True', relayed: true, meaning: Karpenter launches nodes only for a pool that is ready. }
      NodeClassReady: { healthy: 'True', relayed: true, meaning: Its node class exists and is ready. }
      ValidationSucceeded:
        healthy: 'True'
        decisive: true
        meaning: Its requirements, labels and taints passed the checks that the CRD cannot make.
      NodeRegistrationHealthy:
        healthy: 'True'
        failure: true
        meaning: Its recent instances joined. Unknown means that none was launched since the pool or its class changed.
    members:
      - { group: karpenter.sh, kind: NodeClaim, whose: "item.metadata.labels['karpenter.sh/nodepool']" }
    waitsOn:
      - { ref: self.spec.template.spec.nodeClassRef, when: has(self.spec.template.spec.nodeClassRef.group) }
    faults:
      - when: condition('NodeClassReady').reason == 'NodeClassNotFound'
        code: reference-missing
        basis: proven
        text: refers to the node class ${self.spec.template.spec.nodeClassRef.name}, which does not exist
        field: [spec, template, spec, nodeClassRef]
        advice: Create that node class, or correct the group, kind and name in spec.template.spec.nodeClassRef.
        url: https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecnodeclassref
      - when: condition('NodeRegistrationHealthy').reason == 'RegistrationFailed'
        code: node-never-joined
        basis: specific
        settlesIn: 10m
        since: condition('NodeRegistrationHealthy').lastTransitionTime
        text: launches instances that do not register as Nodes, and Karpenter replaces each after 15 minutes
        quote: condition('NodeRegistrationHealthy').message
        field: [status, conditions]
    fields:
      spec.limits: Karpenter launches no node that would take status.resources past these.
      spec.template.spec.nodeClassRef: The cloud's settings for its nodes. The pool is ignored while that class is not ready.
      spec.template.spec.startupTaints: Something else must remove these from each Node, or its NodeClaim is never initialized.
      spec.template.spec.terminationGracePeriod: After this long a drain deletes the Pods that are left, whatever protects them. Without it a drain can wait for ever.
  - group: karpenter.sh
    kind: NodeClaim
    scope: Cluster
    # Karpenter itself gives up on a launch after 5 minutes and on a registration after 15, and never on the rest.
    limits: { joining: 30m, deleting: 1h }
    otherConditions: []
    conditions:
      Ready: { healthy: 'True', relayed: true, meaning: 'It is launched, registered and initialized.' }
      Launched: { healthy: 'True', strict: true, meaning: The cloud made the instance. Unknown carries the error of the last try. }
      Registered: { healthy: 'True', strict: true, relayed: true, meaning: A Node with its provider ID exists. }
      Initialized:
        healthy: 'True'
        strict: true
        relayed: true
        meaning: The Node is ready, has lost its startup taints, and offers every resource that was asked for.
      Drifted: { healthy: any, meaning: 'It no longer matches its pool or class, and is replaced when the budgets allow.' }
      Consolidatable: { healthy: any, meaning: Its Pods have been still for long enough that it may be replaced. }
      Drained: { healthy: any, meaning: 'While it is deleted: its Pods are evicted.' }
      VolumesDetached: { healthy: any, meaning: 'While it is deleted: its volumes are detached.' }
      InstanceTerminating: { healthy: any, meaning: 'While it is deleted: the cloud was told to end the instance.' }
    states:
      - { when: "condition('Initialized').status == 'True'", phase: Ready }
      - { when: has(self.status.conditions), phase: Joining, symptom: has been joining, since: self.metadata.creationTimestamp, limit: joining, busy: true }
    members:
      - { group: '', kind: Node, name: self.status.nodeName }
    waitsOn:
      - { ref: self.spec.nodeClassRef, when: "has(self.spec.nodeClassRef.group) && !has(self.status.providerID)" }
    faults:
      - when: condition('Registered').reason == 'MultipleNodesFound'
        code: invalid-configuration
        basis: specific
        text: has an instance that registered as more than one Node
        quote: condition('Registered').message
        field: [status, conditions]
        advice: Of the Nodes whose spec.providerID is this NodeClaim's, find the one that no kubelet renews, and why the instance changed its name. Deleting the NodeClaim replaces the instance.
      - when: condition('Launched').status == 'True' && condition('Registered').status != 'True' && condition('Registered').reason != 'MultipleNodesFound' && !has(self.metadata.deletionTimestamp)
        code: node-never-joined
        # Its pool's record of many such failures says more.
        basis: general
        text: has an instance that never registered as a Node
        quote: condition('Registered').message
        field: [status, conditions]
      - when: condition('Initialized').reason in ['StartupTaintsExist', 'KnownEphemeralTaintsExist', 'ResourceNotRegistered', 'DRADriverPoolsNotPublished'] && !has(self.metadata.deletionTimestamp)
        code: node-not-ready
        basis: specific
        unlessWaiting: true
        settlesIn: 30m
        text: has a Node that never finished starting
        quote: condition('Initialized').message
        field: [status, conditions]
  - { group: karpenter.k8s.aws, kind: EC2NodeClass, plural: ec2nodeclasses, shortNames: [ec2nc], scope: Cluster }
  - { group: karpenter.azure.com, kind: AKSNodeClass, plural: aksnodeclasses, scope: Cluster }
  - group: karpenter.*
    kind: '*NodeClass'
    limits: { condition: 15m, deleting: 1h }
    conditions:
      Ready: { healthy: 'True', meaning: 'Everything that it selects was found. Until then, its pools launch nothing.' }
      SubnetsReady: { healthy: 'True', code: invalid-configuration, meaning: Its subnets were found. }
      SecurityGroupsReady: { healthy: 'True', code: invalid-configuration, meaning: Its security groups were found. }
      AMIsReady: { healthy: 'True', code: invalid-configuration, meaning: Its images were found. }
      PlacementGroupReady: { healthy: 'True', code: invalid-configuration, meaning: Its placement group was found. }
      CapacityReservationsReady: { healthy: 'True', meaning: Its capacity reservations were looked up. }
      InstanceProfileReady: { healthy: 'True', meaning: The instance profile for its role exists. }
      ValidationSucceeded: { healthy: 'True', failure: true, meaning: A dry run of a launch succeeded. }
    waitsOn:
      - { when: has(self.metadata.deletionTimestamp), group: karpenter.sh, kind: NodeClaim, whose: item.spec.nodeClassRef.name }
    faults:
      - when: has(self.metadata.deletionTimestamp) && list('karpenter.sh', 'NodeClaim', '').exists(c, c.spec.nodeClassRef.name == self.metadata.name && !has(c.metadata.deletionTimestamp))
        code: dependency-in-use
        basis: proven
        text: cannot go while NodeClaims use it, and nothing is deleting them
        field: [metadata, finalizers]
        advice: Point its NodePools to another class, so that their nodes are replaced, or delete those NodePools.
  - group: karpenter.*
    kind: '*'
    controller: { deployment: karpenter, finalizers: karpenter }
  - group: ''
    kind: Node
    controller: { deployment: karpenter, finalizers: ^karpenter\.sh/, when: "'karpenter.sh/termination' in self.metadata.finalizers" }

finalizers:
  - name: karpenter.sh/termination
    duty: drain the node, wait for its volumes to detach, and end the instance
    leaks: the instance, which keeps running
  - name: karpenter.k8s.aws/termination
    duty: wait until no NodeClaim uses the class, then delete its instance profile and launch templates
    leaks: the instance profile and the launch templates

errorClasses:
  - code: permission-denied
    match: isn't authorized to call ec2:|ServiceLinkedRoleCreationNotPermitted|create the Spot ServiceLinkedRole
    examples: ["Controller isn't authorized to call ec2:RunInstances"]
    nearMisses: ['Controller is authorized to call ec2:RunInstances']
  - code: quota-exceeded
    match: exceed limits for nodepool|limits have been exhausted for nodepool
    examples: ['all available instance types exceed limits for nodepool (NodePool=a)']
    nearMisses: ['computed limits for nodepool a']

advice:
  - kind: [EC2NodeClass, NodePool]
    match: (?i)detect the cluster CIDR
    text: >-
      Check that Karpenter's role may call eks:DescribeCluster and can reach the EKS API. Then change any field of the
      EC2NodeClass's spec: some releases never clear this condition, not even on a restart.
    url: https://github.com/aws/karpenter-provider-aws/issues/7875
  - kind: [EC2NodeClass, NodePool]
    match: (Subnet|SecurityGroup|AMI)Selector did not match
    text: Make the EC2NodeClass's $1 selector terms match something in the cluster's account and region. Often the karpenter.sh/discovery tag is missing there, or names another cluster.
    url: https://karpenter.sh/docs/concepts/nodeclasses/#statusconditions
  - kind: [EC2NodeClass, NodePool]
    match: authorized to call (ec2:\w+)
    text: Allow $1 for the controller's role, also in service control policies and for the class's tags. The result is cached, so then change an annotation on the EC2NodeClass.
    url: https://karpenter.sh/docs/troubleshooting/#force-validation-refresh
  - match: ServiceLinkedRoleCreationNotPermitted|create the Spot ServiceLinkedRole
    text: Create the Spot role once in this account, with `aws iam create-service-linked-role --aws-service-name spot.amazonaws.com`.
    url: https://karpenter.sh/docs/troubleshooting/#missing-service-linked-role
  - kind: [NodePool, NodeClaim]
    code: node-never-joined
    text: >-
      Read the kubelet's log on a new instance. Check that the node class's role may join the cluster (on EKS, an access
      entry or aws-auth), and that its subnets and security groups reach the API server. If instances end at once, check
      the policy of the disk's KMS key.
    url: https://karpenter.sh/docs/troubleshooting/#node-notready
  - kind: NodeClaim
    match: StartupTaint "([^"]+)" still exists
    text: Mend the DaemonSet that should remove the taint $1 from this Node. If nothing removes it, take it out of the NodePool's spec.template.spec.startupTaints.
    url: https://karpenter.sh/docs/troubleshooting/#nodes-not-initialized
  - kind: NodeClaim
    match: Resource "([^"]+)" was requested but not registered
    text: Run the device plugin that offers $1 on this Node. It must tolerate the NodePool's taints.
    url: https://karpenter.sh/docs/troubleshooting/#nodes-not-initialized
  - kind: NodePool
    match: limits (?:have been exhausted )?for nodepool
    text: Raise spec.limits of this NodePool, or free some of what status.resources counts.
    url: https://karpenter.sh/docs/concepts/nodepools/#speclimits
  - kind: Pod
    code: pod-unschedulable
    match: ^Failed to schedule pod,
    text: Change the Pod's selector, tolerations or requests, or widen spec.template.spec.requirements of a NodePool, so that one instance type satisfies both.
    url: https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecrequirements
  - kind: [NodeClaim, NodePool]
    match: (?i)InsufficientInstanceCapacity|insufficient capacity|UnfulfillableCapacity
    text: Allow more instance types, zones or capacity types in the NodePool's spec.template.spec.requirements.
    url: https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecrequirements
  - kind: [Node, NodeClaim]
    code: controller-gone
    when: "'karpenter.sh/termination' in self.metadata.finalizers"
    text: If Karpenter was uninstalled for good, end the instance yourself before you release the finalizer.
    url: https://karpenter.sh/docs/troubleshooting/#unable-to-delete-nodes-after-uninstalling-karpenter
  - kind: NodeClaim
    match: KnownEphemeralTaint "([^"]+)" still exists
    text: Kubernetes removes $1 once the node is ready and its cloud controller has initialized it. Check the network plugin's Pod there, and the cloud controller manager.
    url: https://karpenter.sh/docs/troubleshooting/#node-notready
  - kind: [EC2NodeClass, NodePool]
    match: Instance profile \S+ not found
    text: Correct the EC2NodeClass's spec.instanceProfile, or give spec.role in its place, and Karpenter makes the profile.
    url: https://karpenter.sh/docs/concepts/nodeclasses/#specinstanceprofile
  - kind: Pod
    match: lookup sts\.\S*amazonaws\.com.{0,60}(?:i/o timeout|connection refused)
    when: self.metadata.labels['app.kubernetes.io/name'] == 'karpenter'
    text: Karpenter needs the cluster's DNS, which may be waiting for a node from Karpenter. Set its chart's dnsPolicy to Default, or run CoreDNS on nodes that it does not make.
    url: https://karpenter.sh/docs/troubleshooting/#failed-resolving-sts-credentials-with-io-timeout

keeps:
  - annotations: [karpenter.sh/do-not-disrupt, karpenter.sh/nodeclaim-termination-timestamp]
  - kinds: [{ group: karpenter.sh, kind: NodePool }]
    paths: [spec.limits, status.resources, spec.template.spec.nodeClassRef]
