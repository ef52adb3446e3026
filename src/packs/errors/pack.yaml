apiVersion: refloat/v1
kind: Pack
name: errors
summary: The classes of errors that clouds, networks and the API server give

# The first class that matches wins: a dead webhook, for one, also reads as a network error.
errorClasses:
  - code: controller-panic
    match: '(?i)\bpanic[: ]|nil pointer dereference|interface conversion|index out of range'
    examples: ['panic: runtime error: invalid memory address or nil pointer dereference']
    nearMisses: ['secret "panic" not found']
  - code: webhook-failing
    shared: true
    match: (?i)failed calling (?:admission )?webhook|conversion webhook for
    examples: ['Internal error occurred: failed calling webhook "v.example.com": dial tcp 10.0.0.1:443: i/o timeout']
    nearMisses: ['admission webhook "v.example.com" denied the request']
  - code: webhook-denied
    match: (?i)admission webhook .{1,200} (?:denied|does not support dry run)|ValidatingAdmissionPolicy .{1,300} denied|violates PodSecurity|security context constraint
    examples: ['admission webhook "v.example.com" denied the request: label team is required', 'admission webhook "v.example.com" does not support dry run']
    nearMisses: ['AccessDenied: access denied']
  - code: budget-blocks-drain
    match: (?i)disruption ?budget
    examples: ["Cannot evict pod as it would violate the pod's disruption budget."]
    nearMisses: ['the monthly budget is exceeded']
  - code: apiservice-unavailable
    basis: general
    shared: true
    match: (?i)unable to retrieve the complete list of server APIs|stale GroupVersion discovery
    examples: ['unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: stale GroupVersion discovery']
    nearMisses: ['unable to retrieve the list of servers']
  # Any API server says so while it restarts.
  - code: apiservice-unavailable
    basis: hint
    shared: true
    settlesIn: 15m
    match: server is currently unable to handle the request
    examples: ['the server is currently unable to handle the request (get routes.route.openshift.io)']
    nearMisses: ['the server could not find the requested resource']
  - code: proxy-unreachable
    shared: true
    match: ['(?i)proxyconnect|Proxy Authentication Required', '(?:Get|Post|Put|Head) \\?"https:[^"]+": Forbidden']
    examples: ['proxyconnect tcp: dial tcp 10.0.0.9:3128: connect: connection refused', 'Post "https://ec2.example.com/": Forbidden']
    nearMisses: ['pods is forbidden: User "a" cannot list resource']
  - code: certificate-error
    shared: true
    match: '(?i)x509:|certificate (?:has expired|is expired|signed by unknown|verify failed|is not trusted)|tls: (?:failed to verify|bad|expired|unknown) certificate|thumbprint does not match'
    examples: ['tls: failed to verify certificate: x509: certificate signed by unknown authority', 'host "vc:443" thumbprint does not match "0A:21"']
    nearMisses: ['net/http: TLS handshake timeout']
  - code: throttled
    basis: hint
    shared: true
    match: (?i)RequestLimitExceeded|Throttling|Rate ?(?:limit ?)?exceeded|Too ?Many ?Requests
    examples: ['RequestLimitExceeded: Request limit exceeded.']
    nearMisses: ['VcpuLimitExceeded: You have requested more vCPU capacity', 'role "throttling-test" was not found']
  - code: quota-exceeded
    match:
      - (?i)quota.{0,80}(?:exceed|reach)|(?:exceed|insufficient|failed ).{0,80}quota|(?<!attempts ?|backoff ?)limit[_ ]?(?:exceeded|reached)|maximum number of
      - (?i)Insufficient\w*(?:Capacity|Addresses)|RESOURCE_POOL_EXHAUSTED|Allocation ?Failed|No valid host|out of (?:host )?capacity|resource_unavailable
      - (?i)no (?:available|suitable) (?:host|agent)|NoSuitableAgents|(?:insufficient|not (?:have )?enough) (?:disk|free|resources|space)|no (?:more )?(?:free |available )?IP addresses|exhausted ip|no address(?:es)? available|pool (?:is )?exhausted
    examples: ['AddressLimitExceeded: The maximum number of addresses has been reached.', 'InsufficientInstanceCapacity', 'pods "a" is forbidden: failed quota: compute: must specify limits.cpu']
    nearMisses: ['BackoffLimitExceeded: Job has reached the specified backoff limit', 'bucket "quota-exceeded" does not exist']
  - code: deletion-protected
    match: (?i)ScopeLocked|deletion ?protection|termination protection|disableApiTermination
    examples: ["OperationNotPermitted: The instance may not be terminated. Modify its 'disableApiTermination' instance attribute", 'ScopeLocked: following scope(s) are locked']
    nearMisses: ['finalizer kubernetes.io/pvc-protection keeps the claim']
  - code: dependency-in-use
    match:
      - DependencyViolation|InUse|IN_USE|NotEmpty|HasDependents
      - (?i)has (?:a )?dependen|(?<!address already )\bin use\b|being used by|existing active|is not empty|still (?:attached|has ports)|ports have an IP allocation|\b(?:has|have) (?:\w+ ){0,2}attached|until .{1,40} detached|contains \d+ \w+s\b
    examples: ['DependencyViolation: resource sg-1 has a dependent object', 'InUseSubnetCannotBeDeleted', 'Service has existing active VPC Endpoint connections!']
    nearMisses: ['User: adminuser is not authorized', 'listen tcp :443: bind: address already in use']
  - code: credentials-refused
    shared: true
    match:
      - (?i)AuthFailure|InvalidClientTokenId|ExpiredToken|SignatureDoesNotMatch|WebIdentityErr|InvalidIdentityToken|NoCredentialProviders|InvalidAccessKeyId|AADSTS\d+
      - (?i)invalid_(?:grant|client)|\bUnauthorized\b|authentication ?(?:failed|required)|requires authentication|incorrect user ?name or password|(?:token|credentials?|secret keys?) (?:has |have |is |are )?(?:expired|invalid)|failed to (?:refresh|retrieve) (?:cached )?credentials|invalid credentials|asked for the client to provide credentials
    examples: ['AuthFailure: AWS was not able to validate the provided access credentials', 'AADSTS7000222: The provided client secret keys are expired', 'the server has asked for the client to provide credentials (get nodes)']
    nearMisses: ['UnauthorizedOperation: You are not authorized to perform this operation']
  - code: permission-denied
    match:
      - '(?i)UnauthorizedOperation|Access ?Denied|Authorization ?Failed|not ?authorized|accessNotConfigured|SERVICE_DISABLED|OptInRequired|MissingSubscriptionRegistration|Permission_? ?Denied|\bforbidden\b(?!: unable to create new content| updates to this resource)|Required ''[\w.]+'' permission'
      - (?i)(?:does|do) not have (?:the )?(?:permission|authorization)|insufficient (?:permission|privilege)|not (?:permitted|allowed) to (?:use|be used)|Permission to perform|DisallowedByPolicy|UsageUnauthorized
    examples: ['UnauthorizedOperation: User: arn:aws:iam::1:user/adminuser is not authorized to perform: ec2:RunInstances']
    nearMisses: ['secrets "a" is forbidden: unable to create new content in namespace b because it is being terminated']
  - code: dns-error
    basis: general
    shared: true
    vague: true
    match: (?i)no such host|server misbehaving|NXDOMAIN|lookup \S+ on \S+:53|could not resolve host|name or service not known|(?:SOA|NS) records? .{0,40}not (?:reachable|found)
    examples: ['dial tcp: lookup api.example.com on 172.30.0.10:53: no such host']
    nearMisses: ['no available host']
  - code: volume-not-detached
    match: Multi-Attach error|already exclusively attached
    examples: ['Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node']
    nearMisses: ['AttachVolume.Attach succeeded']
  - code: crash-loop
    match: '^(?:\w+: )?CrashLoopBackOff$'
    examples: ['Failed: CrashLoopBackOff']
    nearMisses: ['pod a is in CrashLoopBackOff, and 2 more are fine']
  - code: invalid-configuration
    match:
      - (?i)Invalid[A-Z]\w+\.(?:NotFound|Malformed|Unavailable)|InvalidParameter|InvalidConfig(?:uration|\b)|Invalid value|:\sRequired value|SkuNotAvailable|\bUnsupported\b|(?:is|are) not (?:supported|valid)|field is immutable|manifest unknown
      - (?i)(?:not (?:available|offered)|unavailable) in|not (?:available|offered) for (?:\S+ ){1,4}in (?:location|region|zone)|\b(?:range|CIDR|prefix|address space)\b.{0,160}(?:already used by|overlaps|conflicts with)|no subnets? (?:available|found|match)|(?:unknown|invalid) (?:availability )?(?:zone|region)|does not exist in zone
      - (?i)\b(?:\w*template|image|flavou?r|subnet|network|datastore|resource pool|folder|zone|key ?pair|AMI|machine ?type|subscription)\b(?! release)[^:]{0,120}(?:not (?:be )?found|does not exist)|(?:unable to|could not|failed to) find (?:\w+ )?(?:template|image|flavou?r|subnet|network|AMI)
      - (?i)version skew|not accepted the legal terms|SubscriptionNotFound|no (?:valid )?root ?device ?hints?|not (?:found )?a valid \w
    examples: ['InvalidAMIID.NotFound: The image id does not exist', 'MachineSet version (1.34.1) and ControlPlane version (1.33.4) do not conform to the kubernetes version skew policy', 'zone 3 is not available for VM type A1 in location b', 'The CIDR 10.0.0.0/24 conflicts with another subnet']
    nearMisses: ['deployment "image-registry" not found']
  # A named host on the usual port is somebody's API, not a server that this cluster has yet to start.
  - code: network-error
    basis: general
    shared: true
    vague: true
    match: 'https://(?![^/"]*\.svc\b)[a-z][\w.-]+/[^"]*": dial tcp \S+ (?:connect: )?(?:i/o timeout|no route|network is unreachable|connection)'
    examples: ['Post "https://ec2.us-east-1.amazonaws.com/": dial tcp 52.1.1.1:443: i/o timeout']
    nearMisses: ['Post "https://ec2.us-east-1.amazonaws.com/": x509: certificate signed by unknown authority']
  # Mostly the echo of a server that is not up yet.
  - code: network-error
    basis: hint
    shared: true
    vague: true
    settlesIn: 15m
    match: '(?i)i/o timeout|connection (?:refused|reset|timed out)|\bE(?:CONNREFUSED|HOSTUNREACH|TIMEDOUT)\b|Failed to establish a new connection|no route to host|network is unreachable|TLS handshake timeout|Client\.Timeout|dial tcp|(?:Get|Post) \\?"http[^"]+": (?:context deadline|EOF)'
    examples: ['[Errno 113] EHOSTUNREACH', 'dial tcp 10.0.0.1:6443: connect: connection refused']
    nearMisses: ['timed out waiting for the condition']
  # Every controller logs these while etcd elects a leader or compacts.
  - code: network-error
    basis: symptom
    shared: true
    vague: true
    settlesIn: 15m
    match: 'etcdserver: (?:request timed out|leader changed)'
    examples: ['etcdserver: leader changed']
    nearMisses: ['etcdserver: mvcc: database space exceeded']
  - code: reference-missing
    match: SecretNotFound|couldn't find key \S+ in (?:Secret|ConfigMap)
    examples: ['SecretNotFound: A secret with (name/id) a was not found in this key vault', "couldn't find key user in Secret a/b"]
    nearMisses: ['Secret a/b has been updated']
  # Mostly something that a controller has yet to make.
  - code: reference-missing
    basis: unchanged
    match: '\b(?:[A-Z]\w+\.[\w.]+|namespaces|serviceaccounts|secrets|configmaps) \\?"[^"]+" not found'
    examples: ['namespaces "a" not found', 'failed to get cluster: HostedCluster.hypershift.openshift.io "a" not found']
    nearMisses: ['the page was not found']
  - code: pod-not-ready
    basis: unchanged
    match: (?:Kill|Create)PodSandbox|failed to (?:create|destroy) (?:pod )?(?:network )?sandbox
    examples: ['error killing pod: failed to "KillPodSandbox" for "1a"']
    nearMisses: ['Pod sandbox changed, it will be killed and re-created.']

phrases:
  # Errors that controllers retry at once, or that say nothing of any object.
  noise: '(?i)object has been modified|context canceled|TLS handshake error from|Unable to authenticate the request|failed to export (?:traces|metrics|spans)|Server rejected event|Unable to write event|watch of \S+ ended|client connection lost|^Waited for \S+ due to|^(?:\w+: )?\d+ of \d+ completed$'
  # Some controllers report a wait as an error, to be called again.
  polling: '(?i)^Still waiting|^Waiting for .{1,60} to pass preflight checks.*\byet\b|requeu(?:e?ing)$|\bis not done\b|not (?:ready |available |created )?yet\b|unavailable replicas|-kubeconfig" not found|timed out waiting for the condition$'
  failure: (?i)\b(?:fail(?:s|ed|ing|ure)?|errors?|unable|cannot|can't|could ?n[o']t|invalid|refused|rejected|timed out|unexpected|mismatch|not found|missing|denied|not allowed|unreachable|not reachable|expired|unbound variable|no such file|segmentation fault)\b
  waiting: (?i)\bwait|\bstill\b|not (?:yet|ready)|\bblocked\b
  routine: '(?i)^(?:reconcil\w+(?: \w+){0,2}|done reconciling.*|finished reconcil.*)$'
  reconciled: (?i)successfully reconciled|reconciled successfully|reconcil\w+ (?:succeeded|was successful)
  # An info line that says why a step is left out. Its controller goes on.
  decision: (?i)^(?:(?!fail|error|unable|cannot|forbidden|denied|wait).)*?(?:\bcause=|\bnot allowed\b(?:(?!fail|error|unable|cannot|forbidden|denied|wait).)*?(?:\bcause=|$))
  # The API server of a cluster that is being deleted is meant to stop answering.
  expectedWhileDeleting: ':6443'

codes:
  certificate-error:
    title: Certificate error
    meaning: A certificate has expired or is not trusted.
    cause: The object with the error; behind a proxy, the Deployment or the Proxy
    noun: a certificate error
    advice: Renew the certificate, or give the client the CA that signed it. A proxy that intercepts TLS has its own CA.
  controller-error:
    title: Controller error
    meaning: A lasting error that fits no class. It is quoted.
    noun: an error
    settlesIn: 15m
  controller-panic:
    title: Controller panics
    meaning: The controller panics on this object.
    noun: a panic
    advice: A panic is a bug in the program. Look for a release that fixes it, and for the field that it tripped on.
  credentials-refused:
    title: Credentials refused
    meaning: The cloud does not accept the credentials.
    noun: rejected credentials
    advice: Renew or restore the credentials, or the identity provider that vouches for them.
  deletion-protected:
    title: Deletion is locked
    meaning: A lock or deletion protection in the cloud keeps a resource.
    noun: a lock in the cloud
    advice: If the resource may go, lift its lock or its deletion protection.
  dependency-in-use:
    title: Resource in use
    meaning: The cloud will not delete something that is in use.
    noun: a resource that is still in use
    advice: Remove or detach what uses it, if that is this cluster's. Ask the owner of anything else.
    # Clouds answer so for a while in every deletion, until interfaces and balancers have drained.
    settlesIn: 30m
  dns-error:
    title: DNS error
    meaning: A name does not resolve.
    noun: a DNS error
    advice: Check that the record exists, and that the resolver in the error can see its zone.
    settlesIn: 20m
  invalid-configuration:
    title: Invalid setting
    meaning: 'A setting is refused: a zone, an instance type, an image, a release.'
    noun: an invalid setting
    advice: Correct the setting that the error names, in the object or template that it comes from.
  network-error:
    title: Connection fails
    meaning: A connection times out or is refused.
    noun: a network error
    advice: Check that the address in the error is served, and that routes and firewalls let the controller reach it.
  permission-denied:
    title: Permission denied
    meaning: The cloud or the API server forbids an action.
    noun: a missing permission
    advice: Grant the denied action to the identity that the controller uses.
  proxy-unreachable:
    title: Proxy unreachable
    meaning: The proxy does not answer, or refuses the call.
    cause: The Proxy; the Deployment if it names another one
    noun: a proxy that is unreachable or refuses it
    advice: Check the proxy's address and credentials, that it admits this host, and that the nodes may connect to it.
  quota-exceeded:
    title: Quota or capacity
    meaning: A quota or the capacity is used up.
    noun: a quota or capacity limit
    advice: Free what is unused, raise the quota, or choose another size or zone.
  throttled:
    title: Rate limited
    meaning: An API keeps limiting the controller's rate.
    noun: rate limits
    advice: Find what else calls this API from the same account, or ask for a higher rate.
    settlesIn: 30m

advice:
  - match: admission webhook \\*"([^"\\]+)\\*" does not support dry run
    instead: true
    text: No retry mends this. Webhook $1 must declare sideEffects None or NoneOnDryRun, so upgrade what installs it, or set that if it is true.
    url: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#side-effects
  - match: 'context canceled$'
    code: controller-error
    text: The call was cut off as its controller stopped, and nothing has rewritten the condition since. Restart the controller. If the condition stays, no controller owns it any more, so remove it from the status.
  - match: AddressLimitExceeded
    text: Release Elastic IPs that are not in use in this region, or raise the quota "EC2-VPC Elastic IPs". Each zone's NAT gateway takes one.
    url: https://docs.aws.amazon.com/vpc/latest/userguide/amazon-vpc-limits.html
  - match: VpcLimitExceeded|InternetGatewayLimitExceeded|NatGatewayLimitExceeded
    text: Delete the VPCs of clusters that are gone, or raise the region's VPC quota.
    url: https://docs.aws.amazon.com/vpc/latest/userguide/amazon-vpc-limits.html
  - match: VcpuLimitExceeded|MaxSpotInstanceCountExceeded
    text: Raise the region's vCPU quota for this instance family in Service Quotas, or take a smaller type.
    url: https://docs.aws.amazon.com/ec2/latest/instancetypes/ec2-instance-quotas.html
  - match: (?i)Allocation ?Failed
    when: has(self.metadata.deletionTimestamp)
    instead: true
    text: The instance never started, and the cloud answers its deletion with that old failure. Delete it in the cloud's console.
  - match: SkuNotAvailable
    text: This subscription is not offered that size there. Choose one that `az vm list-skus` shows with no restriction in the zone.
  - match: (?i)InsufficientInstanceCapacity|RESOURCE_POOL_EXHAUSTED|Allocation ?Failed|out of (?:host )?capacity
    text: The cloud has no such instance to give in this zone, and a higher quota would not help. Choose another type or zone, or try later.
  - match: (?i)InsufficientFreeAddressesInSubnet|SubnetIsFull
    text: The subnet has no address left. Delete network interfaces that are not in use, or add a subnet.
  - match: No valid host
    text: No compute host fits the flavor, zone and server group. Take a smaller flavor, or loosen a strict anti-affinity policy.
  - match: 'exceeded quota: ([\w.-]+)'
    text: Raise ResourceQuota $1 in this namespace, or lower the requests.
    url: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  - match: 'failed quota: (?:[\w.-]+: )?must specify'
    text: A ResourceQuota in this namespace wants requests and limits on every container. Set them, or add a LimitRange with defaults.
    url: https://kubernetes.io/docs/concepts/policy/limit-range/
  - match: 'not authorized to perform:? ([\w-]+:\w+).*explicit deny in an? service control policy'
    instead: true
    text: A service control policy denies $1, and no grant in the account overrides it. Ask the organization's administrator to exempt the role.
  - match: 'not authorized to perform:? ((?!sts:AssumeRole)[\w-]+:\w+)'
    text: Add $1 to the IAM policy of the role or user that the error names.
  - match: 'not authorized to perform:? sts:AssumeRole|Not authorized to perform sts:AssumeRoleWithWebIdentity'
    text: Check that the role still exists, and that its trust policy names this caller, or this issuer and service account.
  - match: (?i)InvalidIdentityToken|No OpenIDConnect provider
    text: Create the IAM OIDC provider for the cluster's issuer again, and check that the issuer's URL serves its discovery document and keys.
    url: https://docs.aws.amazon.com/IAM/latest/UserGuide/id_roles_providers_create_oidc.html
  - match: AADSTS7000222|AADSTS7000215
    text: The service principal's secret has expired or is wrong. Make a new one, and put it in the Secret that the identity refers to.
  - match: does not have authorization to perform action '([^']+)'
    text: Give the identity an Azure role that allows $1 at the scope in the error.
  - match: Required '([\w.]+)' permission
    text: Give the service account a role that has $1.
  - match: (?i)accessNotConfigured|SERVICE_DISABLED|MissingSubscriptionRegistration
    text: Enable the API or resource provider that the error names, in this project or subscription.
  - match: 'User \\*"([^"\\]+)\\*" cannot (\w+) resource \\*"([^"\\]+)'
    text: Bind a role to $1 that allows $2 on $3. If an uninstall took its role binding, apply the operator's RBAC again.
    url: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  - match: 'DependencyViolation.*\b(sg-[\da-f]+)'
    text: Find the network interfaces that have $1, and the rules of other groups that name it. Take the group off those. A load balancer's interfaces go only with the balancer.
  - match: 'DependencyViolation.*\b((?:subnet|vpc)-[\da-f]+)'
    text: List the network interfaces and security groups in $1. Delete what this cluster left there, often a load balancer, NAT gateway or endpoint. Ask the owner of anything else to move it.
  - match: (?i)ports have an IP allocation|still has ports|SubnetInUse|NetworkInUse
    text: List the ports on that network, and delete those that this cluster left, with their load balancers. Ask the owner of any other to move it.
  - match: (?i)not accepted the legal terms|OptInRequired.*Marketplace
    text: Accept the image's marketplace terms in this account.
  - match: certificate is valid for (.{1,120}?), not (\S+?)\\*"?(?:$|\s)
    text: Issue the server's certificate again with $2 among its names, or call it by a name that it has.
  - match: (?i)certificate has expired or is not yet valid
    text: Renew the server's certificate. If the dates in the error look valid, the clock of the client or the server is wrong.
  - match: (?i)certificate signed by unknown authority
    code: certificate-error
    text: Give the client the CA that signed the server's certificate. A proxy that intercepts TLS has its own.
  - match: (?i)thumbprint does not match
    text: The server has a new certificate. Check that the change was meant, then put its thumbprint in spec.thumbprint of the VSphereCluster, and of any machine template that has one.
  - match: violates PodSecurity \\*"(\w+)
    text: The namespace enforces the $1 level. Give the Pod the securityContext that the error lists, or change the namespace's label pod-security.kubernetes.io/enforce.
    url: https://kubernetes.io/docs/concepts/security/pod-security-admission/
  - match: (?i)existing active VPC Endpoint connections
    text: In the account that has the endpoint service, reject its endpoint connections, or have their owners delete the endpoints. Whoever still uses one is cut off.
  - match: (?i)load balancer.{0,200}currently associated with another service
    text: A VPC endpoint service uses this load balancer. Reject its connections and delete it, and the balancer can go.
  - match: is already being used by '([^']+)'
    text: If $1 is this cluster's, delete it. Routes and firewall rules that the cluster made for itself are often left.
  - match: SecurityGroupInUse
    text: List the ports that have this security group, and delete those that no server has. A server that failed to start leaves one.
  - match: PortInUseAsTrunkParent
    text: A trunk has this port. Find it with `openstack network trunk list`, and delete it only if it is this cluster's.
  - match: ScopeLocked
    text: If the resources may go, find the lock with `az lock list`, on the group or the subscription, and delete it.
  - match: disableApiTermination
    text: If the instance may go, run `aws ec2 modify-instance-attribute --no-disable-api-termination` on it.
  - match: (?i)exceeding approved (.{1,60}?) quota
    text: Raise the subscription's $1 quota in this region, or take a size of another family.
    url: https://github.com/openshift/installer/blob/main/docs/user/azure/limits.md#increasing-limits
  - match: (?i)Quota exceeded for ([\w, ]+)
    text: Raise the OpenStack project's quota for $1, or free some. `openstack quota show --usage` has the figures.
  - match: Quota '(\w+)' exceeded
    text: Raise the project's quota $1, or free what earlier clusters left.
    url: https://github.com/openshift/installer/blob/main/docs/user/gcp/limits.md#increasing-limits
  - match: InvalidAMIID\.
    text: The image was deregistered, is in another region, or is not shared with this account. Name one that exists here.
  - match: (?i)no public (?:Route ?53 )?(?:hosted )?zones? found
    text: baseDomain must be a public Route 53 zone of this account. A private cluster needs `publish` set to Internal.
    url: https://github.com/openshift/installer/blob/main/docs/user/aws/route53.md
  - match: Only one type of update can be allowed
    text: EKS takes one kind of change at a time. Put all but one of the changed settings back, and make the next change when that one is done.
  - match: unable to validate against any security context constraint
    text: Loosen what the Pod asks for, or let its service account use a constraint that allows it, with `oc adm policy add-scc-to-user`.
  - match: (?i)database space exceeded|\bNOSPACE\b
    text: etcd is full and takes no writes. Compact it, defragment one member at a time, then run `etcdctl alarm disarm`.
    url: https://etcd.io/docs/v3.6/op-guide/maintenance/#space-quota
