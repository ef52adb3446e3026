---
apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: packageserver-service
    namespace: openshift-operator-lifecycle-manager
    uid: 3899cd54-3616-49c1-8d17-86bd786d71dc
  subsets:
  - addresses:
    - ip: 10.128.2.17
      targetRef:
        kind: Pod
        name: packageserver-s4jk2rkx5-qkjwr
        namespace: openshift-operator-lifecycle-manager
    ports:
    - port: 9443
kind: EndpointsList
