apiVersion: v1
kind: List
items:
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: DNSRecord
  metadata:
    name: seed-ingress
    uid: b9f4a5c5-eec0-4f92-b376-3ee279190ee2
    creationTimestamp: '2026-11-20T13:08:41Z'
    namespace: garden
    finalizers:
    - extensions.gardener.cloud/dnsrecord
  spec:
    type: aws-route53
    name: '*.ingress.seed-a.example.com'
    recordType: A
    values:
    - 192.0.2.41
  status:
    lastOperation:
      type: Create
      state: Error
      progress: 50
      description: 'could not get DNS hosted zones: RequestError: send request failed

        caused by: Get "https://route53.amazonaws.com/2013-04-01/hostedzone": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      lastUpdateTime: '2026-11-20T13:45:41Z'
    lastError:
      description: 'could not get DNS hosted zones: RequestError: send request failed

        caused by: Get "https://route53.amazonaws.com/2013-04-01/hostedzone": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      lastUpdateTime: '2026-11-20T13:45:41Z'
