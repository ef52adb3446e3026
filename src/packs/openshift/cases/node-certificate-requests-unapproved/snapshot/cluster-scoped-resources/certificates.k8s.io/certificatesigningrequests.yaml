---
apiVersion: certificates.k8s.io/v1
items:
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    generation: 1
    name: csr-skmbm
    uid: 405be068-0f9b-423d-94fc-9a553aacfeac
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2026-03-17T09:27:00Z'
    generation: 1
    name: csr-62j6z
    uid: e3c4fc97-5dba-4d31-af45-319bdb2ba0e7
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2026-03-17T09:42:00Z'
    generation: 1
    name: csr-jrtw8
    uid: eb27be79-878b-4421-9e2a-e68e989656a3
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2026-03-17T09:58:00Z'
    generation: 1
    name: csr-bwwhs
    uid: 2d90b7c4-e2b4-4b58-a3bd-0acb1ed7ca62
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
- apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata:
    creationTimestamp: '2026-03-17T10:13:00Z'
    generation: 1
    name: csr-vh86l
    uid: fda3f0f5-09b8-46e5-a857-42cac6442677
  spec:
    signerName: kubernetes.io/kube-apiserver-client-kubelet
    usages:
    - digital signature
    - client auth
    username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
  status: {}
kind: CertificateSigningRequestList
