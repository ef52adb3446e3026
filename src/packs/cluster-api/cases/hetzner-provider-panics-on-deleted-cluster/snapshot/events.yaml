apiVersion: v1
kind: Event
metadata: {name: caph-controller-manager-bqq5l97vzp-g4rzs.189bb83c5a0152dc, namespace: caph-system, uid: a693b5ea-0e7f-4a26-89b8-8703baded09d, creationTimestamp: '2024-07-18T08:48:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: caph-controller-manager-bqq5l97vzp-g4rzs, namespace: caph-system, uid: 88aa487c-553f-409e-bcbc-27e5110591fa}
type: Warning
reason: BackOff
message: Back-off restarting failed container manager in pod caph-controller-manager-bqq5l97vzp-g4rzs
count: 271
firstTimestamp: '2024-07-18T08:48:00Z'
lastTimestamp: '2024-07-18T09:47:00Z'
source: {component: kubelet}
