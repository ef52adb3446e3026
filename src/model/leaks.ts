import type { Cloud } from './inventory';
import type { Leftover, Scope } from './plan';
import type { ClusterName } from './teardown';

/** An install directory, an infra ID, or a name and base domain. */
export interface LeakRequest extends ClusterName {
  installDir?: string;
  awsProfiles?: readonly string[];
  stateDir?: string;
}

export interface Leak extends Leftover {
  /** `likely`: proven to be some cluster's of that name. `possible`: only a name, or a tag that is copied, says so. */
  certainty: 'proven' | 'likely' | 'possible';
}

interface SearchResult {
  version: 1;
  /** `unknown`: no leak was found, but something could not be read or told. */
  outcome: 'clean' | 'leaked' | 'unknown';
  scopes: Scope[];
  unread: Leftover[];
  warnings: string[];
}

export interface LeakReport extends SearchResult {
  cluster: { name?: string; baseDomain?: string; infraIds: string[] };
  /** The surest first. */
  leaked: Leak[];
  /** Near the cluster, with no sign of being its own. */
  unknown: Leftover[];
}

export interface LiveContext {
  /** As the report calls it. */
  name: string;
  context: string;
  kubeconfig?: string;
  /** Where the user saw it lead. */
  server?: string;
}

export interface AllLeaksRequest {
  cloud?: Cloud;
  /** None: every region that the account has enabled. */
  regions?: readonly string[];
  awsProfiles?: readonly string[];
  /** The contexts whose clusters are known to exist. A bare name is one of `kubeconfig`. */
  live?: readonly (string | LiveContext)[];
  kubeconfig?: string;
  now?: number;
}

export interface MarkedResource extends Leftover {
  account: string;
  /** Absent for one that belongs to no region. */
  region?: string;
}

/** The resources that bear one cluster's marks. */
export interface MarkedCluster {
  id: string;
  state: 'gone' | 'running' | 'unknown';
  /** Why it is in that state. */
  evidence: string;
  /** When the oldest of them that has a date was made, and how long ago. */
  createdAt?: string;
  age?: string;
  regions: string[];
  /** By kind. */
  counts: Record<string, number>;
  resources: MarkedResource[];
  /** For one that is gone: a teardown for each region. */
  teardowns: { cloud: Cloud; region: string; command: string }[];
}

export interface AllLeaks extends SearchResult {
  /** Those that are gone first, then the unknown, each with the oldest first. */
  clusters: MarkedCluster[];
}
