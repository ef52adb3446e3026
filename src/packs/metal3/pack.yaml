apiVersion: refloat/v1
kind: Pack
name: metal3
summary: BareMetalHost, PreprovisioningImage
needs: [kubernetes]
runsIn: [baremetal-operator-system]

kinds:
  - group: metal3.io
    kind: BareMetalHost
    shortNames: [bmh]
    renewsDates: true
    # Every OpenShift cluster serves the kind, and few have hosts.
    read: withoutClusters
    limits: { registering: 30m, working: 1h30m, failing: 30m, deleting: 1h }
    # They only restate the state and the error.
    otherConditions: []
    states:
      - { when: "self.status.operationalStatus == 'detached'", phase: Detached, settled: true }
      # Management controllers often miss a call or two. Each try renews lastUpdated.
      - when: self.status.operationalStatus == 'error' && self.status.errorCount < 3
        phase: Failing
        symptom: has been failing
        since: self.status.lastUpdated
        limit: failing
        failure: true
        settled: true
      - { when: "self.status.operationalStatus == 'error'", phase: Failing, symptom: keeps failing, limit: failing, failure: true, settled: true }
      - { when: "self.status.provisioning.state == 'registering'", phase: Registering, symptom: has been registering, since: self.status.operationHistory.register.start, limit: registering, busy: true }
      - { when: "self.status.provisioning.state == 'inspecting'", phase: Inspecting, symptom: has been inspecting, since: self.status.operationHistory.inspect.start, limit: working, busy: true }
      - { when: "self.status.provisioning.state == 'preparing'", phase: Preparing, symptom: has been preparing, since: self.status.lastUpdated, limit: working, busy: true }
      - when: self.status.provisioning.state == 'provisioning'
        phase: Provisioning
        symptom: has been provisioning
        since: 'has(self.status.operationHistory.provision.start) ? self.status.operationHistory.provision.start : self.status.lastUpdated'
        limit: working
        busy: true
      - when: self.status.provisioning.state == 'deprovisioning'
        phase: Deprovisioning
        symptom: has been deprovisioning
        since: 'has(self.status.operationHistory.deprovision.start) ? self.status.operationHistory.deprovision.start : self.status.lastUpdated'
        limit: working
        busy: true
      - { when: "self.status.provisioning.state == 'unmanaged'", phase: Unmanaged, settled: true }
      - { when: "self.status.provisioning.state in ['provisioned', 'externally provisioned']", phase: Provisioned }
      - { when: "self.status.provisioning.state in ['available', 'ready']", phase: Available }
    pause:
      when: "'baremetalhost.metal3.io/paused' in self.metadata.annotations"
      setting: the annotation baremetalhost.metal3.io/paused
      field: [metadata, annotations, baremetalhost.metal3.io/paused]
    waitsOn:
      - { group: metal3.io, kind: PreprovisioningImage, name: self.metadata.name, missing: ignore }
    fields:
      spec.automatedCleaningMode: Unless it is disabled, the host boots a ramdisk that wipes its partition tables before it is used again or deleted.
      spec.bmc.credentialsName: The Secret with the management controller's username and password. A deletion needs it too.
      spec.rootDeviceHints: Which disk gets the image. Every hint must match that one disk.
      status.errorCount: Failures in a row. The wait before the next try grows with it.
  - group: metal3.io
    kind: PreprovisioningImage
    read: whenLed
    role: part
    conditions:
      Ready: { healthy: 'True', meaning: The ramdisk that inspects and cleans the host is built. }
      Error: { healthy: 'False', meaning: The ramdisk cannot be built. }
  - group: metal3.io
    kind: '*'
    controller: { deployment: [metal3-baremetal-operator, baremetal-operator-controller-manager] }

finalizers:
  - name: baremetalhost.metal3.io
    duty: clean the host, power it off, and take it out of Ironic
    leaks: the host's data, and its record in Ironic, which keeps setting its power and refuses the same MAC address again
  - name: baremetalhost.metal3.io/secret
    duty: keep the management controller's credentials until the host is gone
    leaks: nothing, but the host can then no longer be cleaned or powered off
    releasedBy: the baremetal-operator
  - name: baremetalhost.metal3.io/preprovisioningImage
    duty: keep the ramdisk until the host has been cleaned
    leaks: nothing, but the host can then no longer be cleaned
    releasedBy: the baremetal-operator
  - { name: baremetalhost.metal3.io/hardwareData, duty: keep the inspection's results until the host is gone, leaks: nothing, releasedBy: the baremetal-operator }
  - { name: preprovisioningimage.metal3.io, duty: discard the ramdisk that was built, leaks: that image in the image server }

advice:
  - kind: BareMetalHost
    when: has(self.metadata.deletionTimestamp) && self.status.provisioning.state == 'deprovisioning' && self.spec.?automatedCleaningMode.orValue('') != 'disabled'
    text: If its disks need no wiping, turn cleaning off. That also frees a host whose PreprovisioningImage went with its namespace. Do not release the finalizer, since Ironic would keep the host.
    command: [patch, --type=merge, -p, '{"spec":{"automatedCleaningMode":"disabled"}}']
    url: https://book.metal3.io/troubleshooting#host-is-stuck-in-cleaning-how-do-i-delete-it
  - kind: BareMetalHost
    match: conflicts with existing node
    text: Ironic still has a host with this MAC address, left by a forced deletion. If no other BareMetalHost has it, restart Ironic's Pod while no other host is being provisioned. That empties its default database.
    url: https://book.metal3.io/troubleshooting#mac-address-conflict-on-registration
  - kind: BareMetalHost
    match: (?i)power state|IPMI call failed|returned code 40[13]
    text: Check spec.bmc.address from Ironic's Pod, and the username and password in the Secret that spec.bmc.credentialsName names.
    url: https://book.metal3.io/troubleshooting#bmh-registration-errors
  - kind: BareMetalHost
    match: (?i)timeout reached while (?:inspecting|cleaning)
    text: The ramdisk never called Ironic back. Watch the host's console, and check spec.bootMACAddress and the route from the host to Ironic.
    url: https://book.metal3.io/troubleshooting#bmh-inspection-errors
  - kind: BareMetalHost
    match: (?i)Setting boot mode to
    text: Set spec.bootMode to a mode that this hardware supports, or switch the mode in its management controller.
    url: https://book.metal3.io/troubleshooting#error-setting-boot-mode
  - kind: BareMetalHost
    match: No suitable device was found
    text: Change spec.rootDeviceHints so that they match one of the disks that inspection found.
    url: https://book.metal3.io/troubleshooting#provisioning-errors
  - kind: BareMetalHost
    match: (?i)verify against checksum
    text: Correct spec.image.checksum, or the image in the Metal3MachineTemplate that it comes from.
    url: https://book.metal3.io/troubleshooting#provisioning-errors
  - kind: BareMetalHost
    match: Validation of image href (\S+) failed
    text: Ironic cannot fetch $1. Put the image and its checksum file there, or correct spec.image, in the Metal3MachineTemplate if the host has a Machine.
    url: https://book.metal3.io/troubleshooting#provisioning-errors
  - kind: BareMetalHost
    when: has(self.metadata.deletionTimestamp) && self.status.provisioning.state == 'powering off before delete'
    aside: true
    text: The operator gives up on the power-off after a few tries, and goes on. Do not release the finalizer, since Ironic would keep the host.
  - kind: Metal3Machine
    match: No available host found
    text: No BareMetalHost in this namespace is available, free of a consumerRef and a match for spec.hostSelector. Add one, or mend one that has an error.
    url: https://book.metal3.io/troubleshooting#no-baremetalhost-available-or-matching

errorClasses:
  - code: invalid-configuration
    match: No suitable device was found for deployment|failed to verify against checksum
    examples: ["No suitable device was found for deployment using these hints {'name': 's== /dev/vdb'}"]
    nearMisses: ['A suitable device was found']
  - code: credentials-refused
    match: Redfish exception.{0,300}returned code 401
    examples: ['Redfish exception occurred. Error: HTTP GET https://bmc.example/redfish/v1/Systems/1 returned code 401.']
    nearMisses: ['Redfish exception occurred. Error: HTTP GET https://bmc.example/redfish/v1/Systems/1 returned code 500.']

keeps:
  - kinds: [{ group: metal3.io, kind: BareMetalHost }]
    paths: [spec.automatedCleaningMode, status.provisioning.state, status.operationalStatus, status.operationHistory, status.lastUpdated]
