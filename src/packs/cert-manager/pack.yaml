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
