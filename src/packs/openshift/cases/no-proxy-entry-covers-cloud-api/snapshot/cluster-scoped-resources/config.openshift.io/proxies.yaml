---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: Proxy
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: cluster
    uid: 991c489b-57c6-4adc-8ccd-ae8919928cc8
  spec:
    httpProxy: http://egress.corp.example:3128
    httpsProxy: http://egress.corp.example:3128
    noProxy: .googleapis.com
  status:
    httpProxy: http://egress.corp.example:3128
    httpsProxy: http://egress.corp.example:3128
    noProxy: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost,.googleapis.com
kind: ProxyList
