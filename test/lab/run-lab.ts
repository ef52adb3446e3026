// npm run lab: every incident, live, until Ctrl-C.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellCommand } from '../../src/model/shell';
import { startAlibaba } from './alibaba';
import { seedZoneIncident, writeInstallDir } from './alibaba-incident';
import { seedTeardownIncident } from './aws-cluster';
import { seedDeadCluster } from './aws-creators';
import { startLab } from './lab';
import { startOrdinaryLab } from './ordinary-lab';
import { ROOT, scratchDir } from './process';

async function main() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
  console.log('Starting an API server and the cloud doubles…');
  const [lab, alibaba] = await Promise.all([startLab(), startAlibaba()]);
  const alibabaInstall = writeInstallDir(scratchDir('install'), seedZoneIncident(alibaba.account).install);
  const awsInstall = (await seedTeardownIncident(lab.aws.clients())).cluster.installDir;
  await seedDeadCluster(lab.aws.clients());
  const ordinary = await startOrdinaryLab(lab.aws);

  const dir = scratchDir('lab');
  const env = { ...lab.env, ...alibaba.env, REFLOAT_STATE_DIR: join(dir, 'state') };
  const script = [
    // Keys in the environment would win over the lab's profiles, and a service's own endpoint over the lab's.
    "unset $(env | sed -En 's/^((AWS|ALIBABA_CLOUD)_[A-Z0-9_]*)=.*/\\1/p')",
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellCommand(value)}`),
    `refloat() { ${shellCommand(process.execPath, join(ROOT, 'dist', 'cli.js'))} "$@"; }`,
  ];
  writeFileSync(join(dir, 'env.sh'), `${script.join('\n')}\n`);

  console.log(`
The lab is up. Its kubeconfig is ${lab.kubeconfig}. In another terminal:

  . ${shellCommand(join(dir, 'env.sh'))}
  refloat diagnose

Each of these prints a plan. Add --apply to carry it out:

  refloat fix force-endpoint-cleanup hc/demo --aws-profile management --aws-profile guest
  refloat fix run-posthook hc/quarry-edge
  refloat fix apply-proxy deploy/capa-controller-manager -n openshift-cluster-api
  refloat fix unpause cluster/forgotten
  refloat fix release-finalizer awsmachine/orphan --finalizer awsmachine.infrastructure.cluster.x-k8s.io --abandon
  refloat reconcile hc/demo --aws-profile management --aws-profile guest
  refloat teardown --install-dir ${shellCommand(alibabaInstall)}
  refloat teardown --install-dir ${shellCommand(awsInstall)}

This finds a cluster that nobody remembers, and prints its teardown:

  refloat leaks --all --cloud aws --region us-east-1 --live lab

The ordinary failures are on a second server, with the real controller manager:

  export KUBECONFIG=${shellCommand(ordinary.kubeconfig)}
  refloat fix remove-apiservice apiservice/v1.uninstalled.example.com
  refloat fix remove-webhook validatingwebhookconfiguration/guarded-policy
  refloat fix release-finalizer ns/preview --finalizer edge.portway.dev/finalizer --abandon
  refloat fix scale-up deploy/tidewater-operator -n harbour
  refloat fix retry-run pod/uninstall -n addon
  refloat fix uncordon node/rested
  refloat fix approve-csr csr/csr-joiner
  refloat fix unblock-drain pdb/till -n shop
  refloat fix clear-dependency cluster/sandbox

For the editor, run "npm start" in that terminal and select the context "lab". Ctrl-C here removes it all.`);
}

main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
