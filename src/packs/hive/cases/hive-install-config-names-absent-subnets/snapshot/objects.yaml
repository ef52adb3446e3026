apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: quince
  namespace: quince
  uid: 62bbbf62-ac7b-42d6-b7ed-c906f6635704
  creationTimestamp: '2024-04-14T17:16:00Z'
  finalizers: [hive.openshift.io/deprovision]
spec:
  clusterName: quince
  baseDomain: clusters.example
  installed: false
  platform:
    aws:
      region: us-east-2
      credentialsSecretRef: {name: quince-aws-creds}
status:
  conditions:
  - {type: RequirementsMet, status: 'True', reason: AllRequirementsMet, message: All pre-provision requirements met, lastTransitionTime: '2024-04-14T17:17:00Z'}
  - {type: AuthenticationFailure, status: 'False', reason: PlatformAuthSuccess, message: Platform credentials passed authentication check, lastTransitionTime: '2024-04-14T17:16:00Z'}
  - {type: ProvisionFailed, status: 'True', reason: UnknownError, message: "Provision quince-4-wzw8h failed. Next provision at 2024-04-14T18:03:30Z.\n\nlevel=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n", lastTransitionTime: '2024-04-14T17:19:30Z'}
  - {type: Provisioned, status: 'False', reason: Provisioning, message: Cluster provision created, lastTransitionTime: '2024-04-14T17:18:00Z'}
  - {type: ProvisionStopped, status: 'False', reason: ProvisionNotStopped, message: Provision is not stopped, lastTransitionTime: '2024-04-14T17:17:00Z'}
  installRestarts: 5
  provisionRef: {name: quince-4-wzw8h}
---
apiVersion: hive.openshift.io/v1
kind: ClusterProvision
metadata:
  name: quince-0-75q6q
  namespace: quince
  uid: b0d62e39-aa5a-47f7-82c5-f3c7577081ed
  creationTimestamp: '2024-04-14T17:18:00Z'
  labels: {hive.openshift.io/cluster-deployment-name: quince}
  ownerReferences:
  - {apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: quince, uid: 62bbbf62-ac7b-42d6-b7ed-c906f6635704, controller: true}
spec:
  attempt: 0
  stage: failed
  clusterDeploymentRef: {name: quince}
  installLog: "level=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n"
status:
  conditions:
  - {type: ClusterProvisionJobCreated, status: 'True', reason: JobCreated, message: Install job has been created, lastTransitionTime: '2024-04-14T17:18:00Z'}
  - {type: ClusterProvisionFailed, status: 'True', reason: UnknownError, message: "level=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n", lastTransitionTime: '2024-04-14T17:19:30Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterProvision
metadata:
  name: quince-3-9htgg
  namespace: quince
  uid: 2916c471-c4c9-4f83-80e5-5b1b3a42cab6
  creationTimestamp: '2024-04-14T17:30:00Z'
  labels: {hive.openshift.io/cluster-deployment-name: quince}
  ownerReferences:
  - {apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: quince, uid: 62bbbf62-ac7b-42d6-b7ed-c906f6635704, controller: true}
spec:
  attempt: 3
  stage: failed
  clusterDeploymentRef: {name: quince}
  installLog: "level=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n"
status:
  conditions:
  - {type: ClusterProvisionJobCreated, status: 'True', reason: JobCreated, message: Install job has been created, lastTransitionTime: '2024-04-14T17:30:00Z'}
  - {type: ClusterProvisionFailed, status: 'True', reason: UnknownError, message: "level=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n", lastTransitionTime: '2024-04-14T17:31:30Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterProvision
metadata:
  name: quince-4-wzw8h
  namespace: quince
  uid: 43ac1c76-6547-4797-a3ee-7fc599dfef6a
  creationTimestamp: '2024-04-14T17:46:00Z'
  labels: {hive.openshift.io/cluster-deployment-name: quince}
  ownerReferences:
  - {apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: quince, uid: 62bbbf62-ac7b-42d6-b7ed-c906f6635704, controller: true}
spec:
  attempt: 4
  stage: failed
  clusterDeploymentRef: {name: quince}
  installLog: "level=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n"
status:
  conditions:
  - {type: ClusterProvisionJobCreated, status: 'True', reason: JobCreated, message: Install job has been created, lastTransitionTime: '2024-04-14T17:46:00Z'}
  - {type: ClusterProvisionFailed, status: 'True', reason: UnknownError, message: "level=info msg=Credentials loaded from default AWS environment variables\nlevel=fatal msg=failed to fetch Master Machines: failed to load asset \"Install Config\": platform.aws.subnets: Invalid value: []string{\"subnet-0a41\", \"subnet-0b52\"}: describing subnets: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a41' does not exist\nlevel=fatal msg=\tstatus code: 400, request id: e8cba47e-3c81-46cc-8e61-0f2e3c2415af\n", lastTransitionTime: '2024-04-14T17:47:30Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: medlar
  namespace: medlar
  uid: 5c395c04-c1ea-409d-babb-c216e671b061
  creationTimestamp: '2024-04-02T18:00:00Z'
  finalizers: [hive.openshift.io/deprovision]
spec:
  clusterName: medlar
  baseDomain: clusters.example
  installed: true
  platform:
    aws:
      region: us-east-2
      credentialsSecretRef: {name: medlar-aws-creds}
status:
  powerState: Running
  installedTimestamp: '2024-04-02T18:42:00Z'
  conditions:
  - {type: RequirementsMet, status: 'True', reason: AllRequirementsMet, message: All pre-provision requirements met, lastTransitionTime: '2024-04-02T18:01:00Z'}
  - {type: AuthenticationFailure, status: 'False', reason: PlatformAuthSuccess, message: Platform credentials passed authentication check, lastTransitionTime: '2024-04-02T18:00:00Z'}
  - {type: Provisioned, status: 'True', reason: Provisioned, message: Cluster is provisioned, lastTransitionTime: '2024-04-02T18:42:00Z'}
  - {type: Ready, status: 'True', reason: Running, message: Cluster is running, lastTransitionTime: '2024-04-02T18:43:00Z'}
  - {type: Hibernating, status: 'False', reason: ResumingOrRunning, message: 'Cluster is resuming or running, see Ready condition for details', lastTransitionTime: '2024-04-02T18:43:00Z'}
  - {type: Unreachable, status: 'False', reason: ClusterReachable, message: cluster is reachable, lastTransitionTime: '2024-04-02T18:43:00Z'}
