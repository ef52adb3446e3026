// npm run lab: installs what is missing, builds, and runs the lab until Ctrl-C.
import { installPackages } from './install.mjs';
import tools from './tools.cjs';

installPackages();
try {
  for (const program of ['etcd', 'kube-apiserver', 'kube-controller-manager', 'moto_server'])
    tools.requireTool(program);
} catch (error) {
  if (!(error instanceof tools.MissingTool)) throw error;
  console.error(`Cannot start the lab. ${error.message}`);
  process.exit(1);
}
await import('./build.mjs');
const { require: requireTypeScript } = await import('tsx/cjs/api');
requireTypeScript('../test/lab/run-lab.ts', import.meta.url);
