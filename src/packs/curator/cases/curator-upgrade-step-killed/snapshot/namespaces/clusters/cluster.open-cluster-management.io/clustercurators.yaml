---
apiVersion: cluster.open-cluster-management.io/v1beta1
items:
- apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: ClusterCurator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: teal
    namespace: clusters
    uid: 032dab06-83fb-4c2f-94ff-9fa4dacce38c
  spec:
    curatorJob: curator-job-m4x7d
    desiredCuration: upgrade
    upgrade:
      desiredUpdate: 4.19.10
      posthook:
      - name: close-change
      prehook:
      - name: open-change
      towerAuthSecret: tower
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:25:00Z'
      message: 'curator-job-m4x7d DesiredCuration: upgrade Version (4.19.10;;)'
      reason: Job_has_finished
      status: 'False'
      type: clustercurator-job
    - lastTransitionTime: '2026-03-17T09:27:00Z'
      message: Completed executing init container
      reason: Job_has_finished
      status: 'True'
      type: prehook-ansiblejob
    - lastTransitionTime: '2026-03-17T09:28:00Z'
      message: Completed executing init container
      reason: Job_has_finished
      status: 'True'
      type: upgrade-cluster
    - lastTransitionTime: '2026-03-17T09:28:00Z'
      message: Executing init container monitor-upgrade
      reason: Job_has_finished
      status: 'False'
      type: monitor-upgrade
kind: ClusterCuratorList
