import { kindsIn } from '../../rules/pack';

const curator = kindsIn('cluster.open-cluster-management.io');
export const CLUSTER_CURATOR = curator('ClusterCurator', { watched: true });

const tower = kindsIn('tower.ansible.com');
export const ANSIBLE_JOB = tower('AnsibleJob');
