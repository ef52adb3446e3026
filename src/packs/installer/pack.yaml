apiVersion: refloat/v1
kind: Pack
name: installer
summary: install-config.yaml, and the log and the log bundle of openshift-install
needs: [openshift]

kinds:
  # No server has this kind. It is made of the installer's files.
  - group: installer.refloat
    kind: Install
    scope: Cluster
    cluster: true
    read: whenLed
    role: lifecycle
    # Each is longer than the installer's own wait, so a log that ends in one was left, not slow.
    limits: { validation: 30m, infrastructure: 1h30m, api: 1h, bootstrap: 1h30m, operators: 2h, destroy: 1h }
    otherConditions: []
    conditions:
      Succeeded: { healthy: any, meaning: The installer's last command ended well. }
    states:
      - { when: self.status.outcome == 'installed', phase: Installed, since: &end self.status.endTime, settled: true }
      - { when: self.status.outcome == 'bootstrapped', phase: Bootstrapped, since: *end, settled: true }
      - { when: self.status.outcome == 'prepared', phase: Prepared, since: *end, settled: true }
      - { when: self.status.outcome == 'destroyed', phase: Destroyed, since: *end, settled: true }
      - when: self.status.stage == 'validation' && self.status.outcome == 'failed'
        phase: Failed
        symptom: failed in the validation stage
        since: *end
        final: true
      - when: self.status.stage == 'infrastructure' && self.status.outcome == 'failed'
        phase: Failed
        symptom: failed in the infrastructure stage
        since: *end
        final: true
      - when: self.status.stage == 'api' && self.status.outcome == 'failed'
        phase: Failed
        symptom: failed in the API stage
        since: *end
        final: true
      - when: self.status.stage == 'bootstrap' && self.status.outcome == 'failed'
        phase: Failed
        symptom: failed in the bootstrap stage
        since: *end
        final: true
      - when: self.status.stage == 'operators' && self.status.outcome == 'failed'
        phase: Failed
        symptom: failed in the operators stage
        since: *end
        final: true
      - when: self.status.stage == 'destroy' && self.status.outcome == 'failed'
        phase: Failed
        symptom: failed in the destroy stage
        since: *end
        final: true
      - when: self.status.stage == 'validation'
        phase: Validating
        symptom: has been validating its configuration
        since: &began self.status.stageTime
        limit: validation
        busy: true
      - when: self.status.stage == 'infrastructure'
        phase: Provisioning
        symptom: has been creating its infrastructure
        since: *began
        limit: infrastructure
        busy: true
      - when: self.status.stage == 'api'
        phase: Bootstrapping
        symptom: has been waiting for its API server
        since: *began
        limit: api
        busy: true
      - when: self.status.stage == 'bootstrap'
        phase: Bootstrapping
        symptom: has been bootstrapping
        since: *began
        limit: bootstrap
        busy: true
      - when: self.status.stage == 'operators'
        phase: Installing
        symptom: has been waiting for its operators
        since: *began
        limit: operators
        busy: true
      - when: self.status.stage == 'destroy'
        phase: Destroying
        symptom: has been destroying its cluster
        since: *began
        limit: destroy
        busy: true
    faults:
      - when: self.status.nodeCount == 0 && self.status.stage == 'bootstrap' && self.status.outcome == 'failed'
        code: node-never-joined
        basis: general
        settlesIn: 0s
        text: has an API server on its bootstrap host, but no control plane node has joined
        field: [status, nodeCount]
        advice: Look at the control plane machines' consoles. They must resolve api-int, and fetch their Ignition config from its port 22623.
        url: https://github.com/openshift/installer/blob/main/docs/user/troubleshooting.md#unable-to-ssh-into-master-nodes

codes:
  install-destroyed:
    title: Failed, then destroyed
    meaning: An install failed, and its cluster has since been destroyed. It is an `info`.
    cause: The Install
  install-timed-out:
    title: Install timed out
    meaning: The installer gave up, and its files hold no lasting error.
    cause: The Install
    advice: Give all of .openshift_install.log, which also has the debug lines that a terminal does not show.
    url: https://github.com/openshift/installer/blob/main/docs/user/troubleshooting.md#installer-fails-to-create-resources

advice:
  - kind: Install
    code: image-pull-failed
    match: (?i)unauthorized|authentication required|denied|invalid username
    text: The registry refuses the pull secret. Try it with `podman pull --authfile`, put a working one in install-config.yaml, and install again from an empty directory.
    url: https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md#unable-to-pull-release-image
  - kind: Install
    code: image-pull-failed
    match: 'x509:'
    text: Put the CA of the mirror or the proxy in additionalTrustBundle in install-config.yaml, and install again.
    url: https://github.com/openshift/installer/blob/main/docs/user/customization.md#additional-trust-bundle
  - kind: Install
    code: image-pull-failed
    match: (?i)manifest unknown|name unknown|not found
    text: The registry lacks this release. Mirror it, and use the openshift-install that was extracted from it.
    url: https://github.com/openshift/installer/blob/main/docs/user/customization.md#image-content-sources
  - kind: Install
    code: image-pull-failed
    match: (?i)dial tcp|no such host|timeout|proxyconnect
    text: The bootstrap host cannot reach the registry. Check its DNS and its route out, and the proxy and mirrors in install-config.yaml.
    url: https://github.com/openshift/installer/blob/main/docs/user/customization.md
  - kind: Install
    match: no space left on device
    text: The host's disk is full. Give it a larger one, and install again.
  - kind: Install
    match: VcpuLimitExceeded|AddressLimitExceeded|VpcLimitExceeded|NatGatewayLimitExceeded|TooManyBuckets|MissingQuota.*\b(?:ec2|vpc)/
    text: Raise this AWS quota in the region, or free what earlier clusters left.
    url: https://github.com/openshift/installer/blob/main/docs/user/aws/limits.md
  - kind: Install
    match: InsufficientInstanceCapacity|waiting for state to become 'running'
    text: AWS has no room for this instance type in the zone. Destroy the cluster, then choose another type or zone.
    url: https://github.com/openshift/installer/blob/main/docs/user/aws/create-infrastructure-errors.md
  - kind: Install
    match: MissingQuota.*googleapis
    text: Raise this quota of the Google Cloud project, or free what earlier clusters left.
    url: https://github.com/openshift/installer/blob/main/docs/user/gcp/limits.md
  - kind: Install
    match: SERVICE_DISABLED|accessNotConfigured|required services are not enabled
    text: Enable the API that the error names in the Google Cloud project.
    url: https://github.com/openshift/installer/blob/main/docs/user/gcp/apis.md
  - kind: Install
    match: UnauthorizedOperation|is not authorized to perform|credentials insufficient
    text: Grant the action that the error names to the AWS identity that runs the installer. A service control policy can also deny it.
    url: https://github.com/openshift/installer/blob/main/docs/user/aws/iam.md
  - kind: Install
    match: invalid "?install-config|failed to unmarshal install-config
    text: Correct the field in install-config.yaml. `refloat lint install-config.yaml` may find more.
    url: https://github.com/openshift/installer/blob/main/docs/user/customization.md
  - kind: Install
    match: is a UPI platform
    text: On this platform you make the machines. Run `create ignition-configs`, boot them, then run `wait-for bootstrap-complete`.
    url: https://github.com/openshift/installer/blob/main/docs/user/metal/install_upi.md
  - kind: Install
    code: certificate-error
    when: self.status.stage in ['api', 'bootstrap']
    text: Ignition configs expire after 24 hours, and a reused directory keeps an earlier cluster's certificates. Check the hosts' clocks, and install again from an empty directory.
  - kind: Install
    code: dns-error
    when: self.status.stage == 'api'
    text: The machine that runs the installer must resolve the API's name. Check the record, and that the base domain is delegated to its zone.
  - kind: Install
    code: [install-timed-out, network-error, controller-error]
    when: self.status.stage in ['api', 'bootstrap'] && !self.status.hasBundle
    text: The bootstrap host knows more. Run `openshift-install gather bootstrap`, and open the install directory with the bundle in it.
    url: https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md#gathering-bootstrap-failure-logs
  - kind: Install
    code: install-timed-out
    when: self.status.stage == 'operators'
    text: The cluster may still finish. Run `openshift-install wait-for install-complete`, or diagnose it with its auth/kubeconfig.
    url: https://github.com/openshift/installer/blob/main/docs/user/troubleshooting.md#installer-fails-to-initialize-the-cluster
  - kind: Install
    code: dependency-in-use
    when: self.status.stage == 'destroy'
    text: The installer deletes only what has the cluster's tag, and tries for ever. Remove or detach what else uses this resource, and it goes on.

keeps:
  - { kinds: [{ group: installer.refloat, kind: Install }], paths: [status] }
