import { createHash } from 'node:crypto';

export const ACCOUNT = '5123456789012345';
export const REGION = 'cn-hangzhou';
/** Enabled, and empty. */
export const OTHER_REGION = 'eu-central-1';

const PREFIXES = {
  instance: 'i-',
  disk: 'd-',
  securitygroup: 'sg-',
  slb: 'lb-',
  natgateway: 'ngw-',
  eip: 'eip-',
  vswitch: 'vsw-',
  vpc: 'vpc-',
  snapshot: 's-',
  eni: 'eni-',
  filesystem: '',
  group: 'rg-',
  zone: '',
  privaterecord: '',
  publicrecord: '',
  domain: '',
  bucket: '',
  role: '',
  user: '',
  policy: '',
};
export type ResourceType = keyof typeof PREFIXES;

export interface Resource {
  type: ResourceType;
  id: string;
  name: string;
  tags: Record<string, string>;
  description?: string;
  created?: string;
  stopped?: boolean;
  /** A user's access keys, or a policy's versions besides the default. */
  keys?: string[];
  vpc?: string;
  vswitch?: string;
  /** Its resource group. */
  group?: string;
  securityGroups?: string[];
  /** A security group's rules, by the group that each one names. */
  names?: string[];
  /** What a disk or an address is attached to. */
  host?: string;
  withHost?: boolean;
  /** A load balancer's or an EIP's address, or a record's value. */
  address?: string;
  protected?: boolean;
  locked?: boolean;
  /** A record's zone or domain. */
  zone?: string;
  recordType?: string;
  boundTo?: string[];
  /** The roles and users that a policy is attached to. */
  attachedTo?: string[];
  objects?: { key: string; version: string; marker?: boolean }[];
  uploads?: { key: string; id: string }[];
  /** Its deletion was accepted, and it is listed this many more times. */
  lingers?: number;
}

export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly status = 400,
    message = 'The request is refused.',
  ) {
    super(message);
  }
}

/** What one account holds in one region. */
export class Account {
  resources: Resource[] = [];
  private serial = 0;

  add(type: ResourceType, name: string, fields: Partial<Resource> = {}) {
    const resource: Resource = { type, name, id: this.idFor(type, name), tags: {}, ...fields };
    this.resources.push(resource);
    return resource;
  }

  all(type: ResourceType) {
    return this.resources.filter((resource) => resource.type === type);
  }

  find(type: ResourceType, id: string | undefined) {
    return this.all(type).find((resource) => resource.id === id);
  }

  has(resource: Resource) {
    return this.resources.includes(resource) && !(resource.type === 'group' && resource.lingers);
  }

  /** Takes along what the service takes along. */
  remove(gone: Resource) {
    const goesToo = ({ zone, host, withHost }: Resource) => zone === gone.id || (host === gone.id && withHost);
    this.resources = this.resources.filter((resource) => resource !== gone && !goesToo(resource));
    for (const resource of this.resources) if (resource.host === gone.id) resource.host = undefined;
  }

  private idFor(type: ResourceType, name: string) {
    this.serial += 1;
    if (['domain', 'bucket', 'role', 'user', 'policy'].includes(type)) return name;
    // Past what a double holds exactly, as the real ones are.
    if (type.endsWith('record')) return String(9_007_199_254_740_993_000n + BigInt(this.serial));
    const digits = createHash('md5').update(`${name}/${this.serial}`).digest('hex');
    return PREFIXES[type] + (type === 'zone' ? digits : `bp1${digits.slice(0, 17)}`);
  }
}
