apiVersion: v1
kind: Event
metadata: {name: knot-cp.18e150d67a078cd6, namespace: prod, uid: 51ac4a0c-39dd-4133-86a6-94570dcff130, creationTimestamp: '2025-06-03T20:30:18Z'}
involvedObject: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: knot-cp, namespace: prod, uid: 900bff9b-db79-46ed-bf7b-8dd01c573b30}
type: Warning
reason: ControlPlaneUnhealthy
message: 'Waiting for control plane to pass preflight checks to continue reconciliation: Machine knot-cp-jlxxv reports EtcdMemberHealthy condition is false (Error, Missing etcd member)'
count: 4
firstTimestamp: '2025-06-03T20:30:18Z'
lastTimestamp: '2025-06-03T20:30:54Z'
source: {component: kubeadmcontrolplane-controller}
