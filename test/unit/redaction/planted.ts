// Fake credentials, each in a place of its own. They have no telling form, so only their place can give them away.
import { gzipSync } from 'node:zlib';

export const PLANTED: string[] = [];

function planted(form = (n: number) => `Zq${n}xT7vLm2Kw9`) {
  PLANTED.push(form(100 + PLANTED.length));
  return PLANTED.at(-1)!;
}
const word = () => planted((n) => `marmalade${n}sky`);
const digits = () => Number(planted((n) => `7391${n}46`));
const encoded = (text: string) => planted(() => btoa(text));
const pullSecret = () => JSON.stringify({ auths: { 'quay.io': { auth: encoded(`robot:${planted()}`) } } });
const secret = () => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'inner' }, stringData: { name: word() } });
const secretYaml = () => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: inner\ndata:\n  anything: ${word()}\n`;

function object(type: string, rest: object, metadata = {}) {
  const at = type.lastIndexOf('/');
  const kind = type.slice(at + 1);
  return {
    apiVersion: type.slice(0, at),
    kind,
    metadata: { name: kind.toLowerCase(), namespace: 'fleet', ...metadata },
    ...rest,
  };
}

const container = () => ({
  name: 'main',
  image: 'quay.io/a/b:1',
  command: ['sh', '-c', `run ${word()}`, word()],
  args: ['-p', word(), `--name=${word()}`, `--namespace=a --x ${word()}`],
  env: [
    { name: 'HARMLESS', value: word() },
    { name: 'HTTPS_PROXY', value: `http://bob:${planted()}@proxy:3128` },
  ],
  livenessProbe: { httpGet: { path: `/health?k=${word()}`, httpHeaders: [{ name: 'X-Id', value: word() }] } },
  readinessProbe: { httpGet: { path: `/hooks/${planted()}` } },
  lifecycle: { postStart: { exec: { command: ['login', word()] } } },
});

export const OBJECTS = [
  object('v1/ConfigMap', { data: { name: word(), 'a.yaml': secretYaml(), id: word(), message: word() } }),
  object('v1/Secret', { data: { name: word() } }, { annotations: { note: word(), 'a.io/copy': secretYaml() } }),
  object('v1/Pod', {
    spec: { containers: [container()], initContainers: [container()], ephemeralContainers: [container()] },
  }),
  object('batch/v1/CronJob', {
    spec: { jobTemplate: { spec: { template: { spec: { containers: [container()] } } } } },
  }),
  object('v1/PersistentVolume', {
    spec: { mountOptions: [`p=${word()}`], csi: { volumeAttributes: { sas: word() } } },
  }),
  object('storage.k8s.io/v1/StorageClass', { parameters: { restuserkey: word(), clusterId: word() } }),
  object('route.openshift.io/v1/Route', { spec: { tls: { key: planted() } } }),
  object('v1/Namespace', {}, { annotations: { 'kapp.k14s.io/original': JSON.stringify(secret()), 'a.io/db': word() } }),
  object('policy.open-cluster-management.io/v1/Policy', {
    spec: {
      'policy-templates': [{ objectDefinition: { spec: { 'object-templates-raw': secretYaml(), all: [secret()] } } }],
    },
  }),
  object('work.open-cluster-management.io/v1/ManifestWork', {
    spec: { workload: { manifests: [secret(), object('a.io/v1/Inner', { spec: { id: word(), count: digits() } })] } },
    status: {
      resourceStatus: { manifests: [{ statusFeedback: { values: [{ name: 'a', fieldValue: { string: word() } }] } }] },
    },
  }),
  object('hive.openshift.io/v1/SyncSet', {
    spec: { resources: [secret()], patches: [{ patch: `{"a":"${word()}"}` }] },
  }),
  object('helm.toolkit.fluxcd.io/v2/HelmRelease', {
    spec: { values: { db: { name: word(), port: digits() }, id: word() } },
  }),
  object('argoproj.io/v1alpha1/Application', {
    spec: {
      source: {
        repoURL: `https://${word()}@git.example/a`,
        helm: { valuesObject: { adminId: word() }, parameters: [{ name: 'a', value: word() }] },
      },
    },
  }),
  object('bootstrap.cluster.x-k8s.io/v1beta1/KubeadmConfig', {
    spec: {
      preKubeadmCommands: [`join ${word()}`],
      clusterConfiguration: { apiServer: { extraArgs: { 'oidc-id': word() } } },
    },
  }),
  object('cluster.open-cluster-management.io/v1beta1/ClusterCurator', {
    spec: {
      install: { posthook: [{ name: 'Notify', extra_vars: { name: word(), n: digits(), deep: { [word()]: 1 } } }] },
    },
  }),
  object('management.cattle.io/v3/ClusterRegistrationToken', {
    status: {
      command: `kubectl apply -f https://r.example/${word()}.yaml`,
      manifestUrl: `https://r.example/v3/import/${word()}.yaml`,
      token: word(),
    },
  }),
  object('example.com/v1/Unknown', {
    spec: {
      anything: word(),
      adminPw: planted((n) => `Correct${'abcdefghij'[n % 10]}Horse`),
      pin: digits(),
      secretId: word(),
      key: word(),
      description: `log in with ${word()}`,
      credentials: { id: word(), user: word(), serial: digits() },
      tokens: { [word()]: 'alice' },
      endpoint: `root:${word()}@tcp(db:3306)/a`,
      url: `postgres://a:${word()}@db/x?k=${word()}`,
      server: `Server=db;Pwd=${word()}`,
      notifyUrl: `https://chat.example/hooks/${word()}`,
      userData: encoded(`#cloud-config\nx: ${word()}`),
      tags: [{ key: 'a', value: word() }],
    },
    status: { outputs: { name: word() }, atProvider: { connection: word() }, rendered: secretYaml() },
  }),
];

/** What controllers quote. */
export const MESSAGES = [
  `mismatch: data:text/plain;base64,${encoded(`any ${word()}`)}`,
  `bad body ${encodeURIComponent(pullSecret())}`,
  `bad body ${encoded(pullSecret())}`,
  `bad body ${planted(() => gzipSync(pullSecret()).toString('base64'))}`,
  `bad kubeconfig ${encoded(`users:\n- name: a\n  user:\n    token: ${planted()}\n`)}`,
  `GET /x?next=${encodeURIComponent(`http://bob:${planted()}@proxy:3128`)}`,
  `bad login ${encoded(`robot:${planted()}`)}`,
  `cannot patch ${JSON.stringify({ kind: 'Secret', data: { a: word(), b: `{"x":"${word()}"}` } })}`,
  `cannot patch ${JSON.stringify(JSON.stringify({ kind: 'ConfigMap', data: { a: word() } }))}`,
  `cannot apply &{map[apiVersion:v1 data:map[a:${word()}] kind:Secret]}`,
  `cannot apply &Secret{Data:map[string][]byte{a: [${planted((n) => `104 117 ${n} 116`)}],},}`,
  `cannot apply:\n${secretYaml()}`,
  `field is immutable: core.EnvVar{Name:"DB_PASSWORD", Value:"${word()}"}`,
  `invalid: {"name":"API_KEY","value":"${word()}"}`,
  `ran mysql -h db -u root -p${word()} app`,
  `ran curl -s -u admin:${word()} https://a.example`,
  `ran oc login -u kubeadmin -p ${word()} https://a.example`,
  `ran skopeo copy --src-creds bob:${word()} a b`,
  `ran ipmitool -U root -P ${word()} power on`,
  `ran with MINIO_ROOT_KEY=${word()} start`,
  `Post "https://hooks.slack.com/services/T0/B0/${word()}": EOF`,
  `cannot join with ${planted((n) => `abc${n}.0123456789abcdef`)}: refused`,
  `bad hash ${planted((n) => `$6$salt${n}$Abcdefghijk`)}`,
  `vars {"snow_secret": "${planted()}"}`,
  `proxyconnect http://bob:${planted((n) => `12${n}#Abcd`)}@proxy:3128`,
];

export const failing = (message: string, index: number) =>
  object(
    'cluster.x-k8s.io/v1beta1/Machine',
    {
      spec: { clusterName: `c${index}` },
      status: {
        phase: 'Provisioning',
        conditions: [
          {
            type: 'Ready',
            status: 'False',
            severity: 'Error',
            reason: 'InstanceProvisionFailed',
            message,
            lastTransitionTime: '2026-03-02T08:01:00Z',
          },
        ],
      },
    },
    { name: `m${index}`, creationTimestamp: '2026-03-02T08:00:00Z' },
  );
