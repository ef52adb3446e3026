apiVersion: v1
kind: Event
metadata: {name: data-operators.1804f5f9203b7021, namespace: default, uid: ecfbd280-200d-4bac-9817-84baef98d51b, creationTimestamp: '2024-04-19T08:16:00Z'}
involvedObject: {apiVersion: v1, kind: Namespace, name: data-operators, uid: 74a513de-ce03-4fab-9274-856059bce5b6}
type: Warning
reason: ResolutionFailed
message: 'constraints not satisfiable: subscription scope-operator requires partner-operators/openshift-marketplace/stable/scope-operator.v4.2.3, subscription scope-operator exists, clusterserviceversion scope-operator.v4.2.1 exists and is not referenced by a subscription, @existing/data-operators//scope-operator.v4.2.1 and partner-operators/openshift-marketplace/stable/scope-operator.v4.2.3 originate from package scope-operator'
count: 190
firstTimestamp: '2024-04-19T08:16:00Z'
lastTimestamp: '2024-04-19T09:29:00Z'
source: {component: operator-lifecycle-manager}
