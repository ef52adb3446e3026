apiVersion: fleet.example.com/v1
kind: Island
metadata: { name: skye, namespace: north, creationTimestamp: '2026-05-04T09:00:00Z' }
spec: { harbourName: portree }
status:
  conditions:
    - { type: Adrift, status: 'True', lastTransitionTime: '2026-05-04T10:00:00Z' }
---
apiVersion: fleet.example.com/v1
kind: Harbour
metadata: { name: portree, namespace: north, creationTimestamp: '2026-05-04T09:00:00Z' }
status:
  conditions:
    - type: Ready
      status: 'False'
      reason: MooringFailed
      message: 'failed to moor skye: no berth is free'
      lastTransitionTime: '2026-05-04T10:00:00Z'
