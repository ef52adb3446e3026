apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2026-04-26T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:36:27Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
    name: avocet-workers-kl6sj-tjjbz
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: avocet-workers-kl6sj-tjjbz
      uid: 523a7090-f003-4224-9d83-862bec12c236
    resourceVersion: '399879'
    uid: b3148234-9e65-4cc4-97c7-1d0e9fc525d3
  spec:
    providerID: azure:///subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-8j2ds/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-tjjbz
  status:
    conditions:
    - lastTransitionTime: '2026-06-03T10:22:00Z'
      message: 'virtualmachine failed to delete. err: failed to delete resource avocet-managed/avocet-workers-kl6sj-tjjbz (service: virtualmachine): DELETE https://management.azure.com/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-tjjbz

        --------------------

        RESPONSE 403: 403 Forbidden

        ERROR CODE: AuthorizationFailed

        The client ''56327ed6-2a59-4ee2-9295-acfa168fe099'' does not have authorization to perform action ''Microsoft.Compute/virtualMachines/delete'' over scope ''/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed'' or the scope is invalid.'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-06-03T10:22:00Z'
      message: 'virtualmachine failed to delete. err: failed to delete resource avocet-managed/avocet-workers-kl6sj-tjjbz (service: virtualmachine): DELETE https://management.azure.com/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-tjjbz

        --------------------

        RESPONSE 403: 403 Forbidden

        ERROR CODE: AuthorizationFailed

        The client ''56327ed6-2a59-4ee2-9295-acfa168fe099'' does not have authorization to perform action ''Microsoft.Compute/virtualMachines/delete'' over scope ''/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed'' or the scope is invalid.'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: VMRunning
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2026-04-26T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:36:27Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
    name: avocet-workers-kl6sj-5gzvr
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: avocet-workers-kl6sj-5gzvr
      uid: 5f96c240-cb49-4df9-b970-64c878b34b4b
    resourceVersion: '10714611'
    uid: 3c9a7090-61a9-4191-812a-9c1ab26daa19
  spec:
    providerID: azure:///subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-8j2ds/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-5gzvr
  status:
    conditions:
    - lastTransitionTime: '2026-06-03T10:22:00Z'
      message: 'virtualmachine failed to delete. err: failed to delete resource avocet-managed/avocet-workers-kl6sj-5gzvr (service: virtualmachine): DELETE https://management.azure.com/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-5gzvr

        --------------------

        RESPONSE 403: 403 Forbidden

        ERROR CODE: AuthorizationFailed

        The client ''56327ed6-2a59-4ee2-9295-acfa168fe099'' does not have authorization to perform action ''Microsoft.Compute/virtualMachines/delete'' over scope ''/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed'' or the scope is invalid.'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-06-03T10:22:00Z'
      message: 'virtualmachine failed to delete. err: failed to delete resource avocet-managed/avocet-workers-kl6sj-5gzvr (service: virtualmachine): DELETE https://management.azure.com/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed/providers/Microsoft.Compute/virtualMachines/avocet-workers-kl6sj-5gzvr

        --------------------

        RESPONSE 403: 403 Forbidden

        ERROR CODE: AuthorizationFailed

        The client ''56327ed6-2a59-4ee2-9295-acfa168fe099'' does not have authorization to perform action ''Microsoft.Compute/virtualMachines/delete'' over scope ''/subscriptions/32177bb5-662d-40b3-af41-c589cedf26f6/resourceGroups/avocet-managed'' or the scope is invalid.'
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: VMRunning
    ready: true
kind: List
