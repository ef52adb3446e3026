---
apiVersion: apiregistration.k8s.io/v1
items:
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: v1alpha1.cost.tallyho.dev
    uid: 2beb2687-a12b-456e-8c68-9c28bab8275e
  spec:
    group: cost.tallyho.dev
    groupPriorityMinimum: 100
    service:
      name: cost-api
      namespace: finops
      port: 443
    version: v1alpha1
    versionPriority: 100
  status:
    conditions:
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      message: 'failing or missing response from https://10.128.2.17:9443/apis/cost.tallyho.dev/v1alpha1: Get "https://10.128.2.17:9443/apis/cost.tallyho.dev/v1alpha1": context deadline exceeded'
      reason: FailedDiscoveryCheck
      status: 'False'
      type: Available
kind: APIServiceList
