apiVersion: v1
kind: Event
metadata: {name: larch-worker-us-west-2a-c2g5r.182e2c936e2a177b, namespace: openshift-machine-api, uid: e5b4e2d3-a836-4a4c-a79e-45945d439534, creationTimestamp: '2020-07-28T14:10:00Z'}
involvedObject: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, name: larch-worker-us-west-2a-c2g5r, namespace: openshift-machine-api, uid: 8a65e30b-355e-4a85-893b-c926e1cc7611}
type: Normal
reason: Update
message: Updated Machine larch-worker-us-west-2a-c2g5r
count: 44
firstTimestamp: '2020-07-28T14:10:00Z'
lastTimestamp: '2020-07-28T20:06:00Z'
source: {component: awscontroller}
