apiVersion: v1
kind: Event
metadata: {name: partner-operators-dwxcp.18eaa50b44c126c5, namespace: openshift-marketplace, uid: 713e031e-4490-422c-9ef1-67b51f90ee87, creationTimestamp: '2026-01-13T12:29:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: partner-operators-dwxcp, namespace: openshift-marketplace, uid: 79491460-742e-4c9f-80ca-a6518751b520}
type: Warning
reason: Unhealthy
message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'
count: 3
firstTimestamp: '2026-01-13T12:29:36Z'
lastTimestamp: '2026-01-13T12:29:54Z'
source: {component: kubelet}
