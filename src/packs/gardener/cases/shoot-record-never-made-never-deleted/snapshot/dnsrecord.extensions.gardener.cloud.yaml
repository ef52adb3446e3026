apiVersion: v1
kind: List
items:
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: DNSRecord
  metadata:
    name: kiwi-external
    uid: 2824132d-be37-4bd2-8ec9-3352bffc69ca
    creationTimestamp: '2026-11-19T06:14:41Z'
    namespace: shoot--dev--kiwi
    finalizers:
    - extensions.gardener.cloud/dnsrecord
    deletionTimestamp: '2026-11-19T07:28:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    type: google-clouddns
    name: api.kiwi.example.org
    recordType: A
    values:
    - 192.0.2.40
  status:
    lastOperation:
      type: Delete
      state: Error
      progress: 50
      description: 'Error deleting dnsrecord: could not find DNS hosted zone for name api.kiwi.example.org'
      lastUpdateTime: '2026-11-19T08:38:41Z'
    lastError:
      description: 'Error deleting dnsrecord: could not find DNS hosted zone for name api.kiwi.example.org'
      lastUpdateTime: '2026-11-19T08:38:41Z'
