apiVersion: refloat/v1
kind: Pack
name: islands
kinds:
  - group: fleet.example.com
    kind: Island
    cluster: true
    conditions:
      Adrift: { healthy: 'False' }
    failed: self.status.phase == 'Sunk'
    errors: self.status.lastErrors.map(e, e.description)
    waitsOn:
      - { group: fleet.example.com, kind: Harbour, name: self.spec.harbourName }
    controller: { namespace: fleet-system, deployment: island-operator }
finalizers:
  - { name: fleet.example.com/berth, duty: give the berth back, leaks: the berth }
advice:
  - match: no berth is free
    text: Retire an island, or dredge a berth.
    url: https://runbooks.example.com/berths
