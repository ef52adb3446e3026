apiVersion: refloat/v1
kind: Pack
name: curator
summary: ClusterCurator, its Job, AnsibleJob
needs: [kubernetes, hive, hypershift, ocm]

kinds:
  - group: cluster.open-cluster-management.io
    kind: ClusterCurator
    limits: { running: 3h }
    controller: { deployment: cluster-curator-controller }
    otherConditions: []
    conditions:
      clustercurator-job: &step
        healthy: any
        harmful: [Job_failed]
        relayed: true
        meaning: True means that it has ended, well or not. The reason Job_failed marks a failure.
      prehook-ansiblejob: *step
      activate-and-monitor: *step
      monitor-import: *step
      upgrade-cluster: *step
      monitor-upgrade: *step
      destroy-cluster: *step
      monitor-destroy: *step
      posthook-ansiblejob: *step
    fields:
      spec.curatorJob: The running Job. While it is set, no new curation starts.
      spec.*.prehook: Ansible templates that run in order before the curation. The first that fails stops it.
      spec.*.posthook: Ansible templates that run in order after the curation. If the Job fails before them, nothing runs them later.
      spec.install.overrideJob: Replaces the Job of every curation, not only the install, and of every retry.
      operation.retryPosthook: Runs all of that curation's post-hooks from the first, without checking that they were
        missed. The field is erased when the Job ends.
  - group: tower.ansible.com
    kind: AnsibleJob
    read: whenLed
    role: part
    limits: { running: 3h }
    errors: self.status.conditions.filter(c, has(c.reason) && c.reason == 'Failed').map(c, c.message)
    waitsOn: [{ group: batch, kind: Job, name: self.metadata.name, certainty: likely, missing: ignore }]

codes:
  posthook-missed:
    title: Post-hook never ran
    meaning: A curator's Job failed, the work completed, and the post-hook never ran.
    cause: The ClusterCurator

keeps:
  - kinds: [{ group: cluster.open-cluster-management.io, kind: ClusterCurator }]
    paths:
      - operation
      - spec.inventory
      - spec.upgrade.desiredUpdate
      - spec.upgrade.intermediateUpdate
      - spec.*.towerAuthSecret
      - spec.*.*hook.name
      - spec.*.*hook.*_tags
    objectNames: [spec.*.*hook.extra_vars]
    annotations: [refloat/posthook-requested-for]
  - kinds: [{ group: tower.ansible.com, kind: AnsibleJob }]
    paths: [spec.*_template_name, spec.*_tags, spec.inventory, spec.tower_auth_secret, status.ansibleJobResult.url]
    objectNames: [spec.extra_vars]
    annotations: [jobtype]
  - kinds: [{ group: batch, kind: Job }]
    objectNames: [spec.template.spec.initContainers.command, spec.template.spec.initContainers.args]
