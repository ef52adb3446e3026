// npm run lab: every incident, live, until Ctrl-C.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellCommand } from '../../src/model/shell';
import { startAlibaba } from './alibaba';
import { seedZoneIncident, writeInstallDir } from './alibaba-incident';
import { seedTeardownIncident } from './aws-cluster';
import { seedDeadCluster } from './aws-creators';
import { mergedKubeconfig } from './contexts';
import { startEastLab } from './east-lab';
import { startGuestLab } from './guest-lab';
import { startLab } from './lab';
import { startOrdinaryLab } from './ordinary-lab';
import { ROOT, scratchDir } from './process';

async function main() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
  console.log('Starting the API servers and the cloud doubles…');
  const [lab, east, alibaba] = await Promise.all([startLab(), startEastLab(), startAlibaba()]);
  await startGuestLab(east);
  const alibabaInstall = writeInstallDir(scratchDir('install'), seedZoneIncident(alibaba.account).install);
  const awsInstall = (await seedTeardownIncident(lab.aws.clients())).cluster.installDir;
  await seedDeadCluster(lab.aws.clients());
  const ordinary = await startOrdinaryLab(lab.aws);
  const kubeconfig = mergedKubeconfig({
    lab: lab.kubeconfig,
    'lab-east': east.kubeconfig,
    'lab-ordinary': ordinary.kubeconfig,
  });

  const dir = scratchDir('lab');
  const env = { ...lab.env, ...alibaba.env, KUBECONFIG: kubeconfig, REFLOAT_STATE_DIR: join(dir, 'state') };
  const script = [
    // Keys in the environment would win over the lab's profiles, and a service's own endpoint over the lab's.
    "unset $(env | sed -En 's/^((AWS|ALIBABA_CLOUD)_[A-Z0-9_]*)=.*/\\1/p')",
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellCommand(value)}`),
    `refloat() { ${shellCommand(process.execPath, join(ROOT, 'dist', 'cli.js'))} "$@"; }`,
  ];
  writeFileSync(join(dir, 'env.sh'), `${script.join('\n')}\n`);

  console.log(`
The lab is up. Its kubeconfig is ${kubeconfig}. In another terminal:

  . ${shellCommand(join(dir, 'env.sh'))}
  refloat diagnose --context 'lab*'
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

  refloat leaks --all --cloud aws --region us-east-1 --live lab --live lab-east

The ordinary failures are in the context lab-ordinary, which has the real controller manager:

  refloat fix remove-apiservice apiservice/v1.uninstalled.example.com --context lab-ordinary
  refloat fix remove-webhook validatingwebhookconfiguration/guarded-policy --context lab-ordinary
  refloat fix release-finalizer ns/preview --finalizer edge.portway.dev/finalizer --abandon --context lab-ordinary
  refloat fix scale-up deploy/tidewater-operator -n harbour --context lab-ordinary
  refloat fix retry-run pod/uninstall -n addon --context lab-ordinary
  refloat fix uncordon node/rested --context lab-ordinary
  refloat fix approve-csr csr/csr-joiner --context lab-ordinary
  refloat fix unblock-drain pdb/till -n shop --context lab-ordinary
  refloat fix clear-dependency cluster/sandbox --context lab-ordinary

The hosted cluster reef, in lab-east, has a server of its own, and its trouble lies there:

  refloat diagnose hc/reef --context lab-east --guest
  refloat fix unblock-drain pdb/till -n shop --context lab-east --in-guest clusters/reef

For the editor, run "npm start" in that terminal, and then "Refloat: Add Contexts". Ctrl-C here removes it all.`);
}

main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
