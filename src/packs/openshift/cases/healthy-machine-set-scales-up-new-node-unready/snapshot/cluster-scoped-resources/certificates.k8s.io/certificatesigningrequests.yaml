apiVersion: v1
items:
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2025-05-13T12:02:54Z'
    generation: 1
    name: csr-bc4gd
    resourceVersion: '6858984'
    uid: 01e07626-687b-4168-8f85-3070d4b5a076
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
kind: List
