apiVersion: refloat/v1
kind: Pack
name: cert-manager
summary: The Certificate behind a Secret that a Pod waits for
needs: [kubernetes]

kinds:
  - { group: cert-manager.io, kind: Certificate, shortNames: [cert, certs], read: whenLed, controller: { deployment: cert-manager } }
  - group: ''
    kind: Pod
    waitsOn:
      - when: self.status.containerStatuses.exists(c, c.state.waiting.reason == 'ContainerCreating')
        group: cert-manager.io
        kind: Certificate
        whose: item.spec.secretName
        equals: self.spec.volumes.map(v, v.secret.secretName)
        awaited: true

advice:
  - kind: Pod
    code: reference-missing
    match: secret \\*"([\w.-]*(?:webhook|serving)[\w.-]*(?:cert|tls)s?)\\*" not found
    instead: true
    text: A controller issues $1, so do not write it by hand. With cert-manager, see why the Certificate with that secretName is not ready, and that its Issuer exists and cert-manager runs.
    url: &guide https://cert-manager.io/docs/troubleshooting/#troubleshooting-a-failed-certificate-request
  - kind: Certificate
    aside: true
    text: The Certificate's newest CertificateRequest, and its Issuer, say why it is not issued.
    url: *guide
