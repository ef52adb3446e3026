---
apiVersion: tower.ansible.com/v1alpha1
items:
- apiVersion: tower.ansible.com/v1alpha1
  kind: AnsibleJob
  metadata:
    annotations:
      jobtype: prehook
    creationTimestamp: '2026-03-17T09:25:00Z'
    generation: 1
    name: prehookjob-t8k2w
    namespace: clusters
    uid: 04976860-91b5-4120-8afe-4ffd720f5774
  spec:
    job_template_name: open-change
    tower_auth_secret: tower
  status:
    ansibleJobResult:
      failed: false
      status: successful
      url: https://tower.corp.example/#/jobs/812
    conditions:
    - lastTransitionTime: '2026-03-17T09:25:00Z'
      message: Awaiting next reconciliation
      reason: Successful
      status: 'True'
      type: Running
kind: AnsibleJobList
