// Finds a file's place among the layouts in `formats/`. Paths have forward slashes.
import { clusterInfoPlace } from './formats/cluster-info';
import { hypershiftPlace } from './formats/hypershift';
import { insightsPlace } from './formats/insights';
import { inspectPlace } from './formats/inspect';
import type { Place } from './formats/place';
import { supportBundlePlace } from './formats/support-bundle';

const NOT_OBJECTS = new RegExp(
  [
    /(?:^|\/)(?:\.git|node_modules|__MACOSX|host_service_logs|etcd_info|network_logs|static-pods|audit_logs|insights-data)\//,
    /(?:^|\/)monitoring\/(?:prometheus\/(?!(?:rules\.json)?$)|alertmanager\/|metrics\/)/,
    /(?:^|\/)(?:\._[^/]*|aggregated-discovery-apis?\.yaml|must-gather\.logs?|gather(?:-debug)?\.logs?)$/,
    /(?:^|\/)nodes\/[^/]+\/[^/]*(?:_logs_kubelet|sysinfo|dmesg|lspci|lscpu)[^/]*$/,
    // Insights: the values of ConfigMaps and Secrets, one file for each key, and the nodes' journals.
    /(?:^|\/)config\/(?:(?:configmaps|secrets)\/[^/]+\/[^/]+\/|nodes?\/logs\/)/,
    /\.(?:html|png|jpe?g|pdf|md|sh|db|pem|crt|key)$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

/** Much of a must-gather is neither objects nor a container's log. */
export function isIrrelevant(pathInInput: string): boolean {
  return NOT_OBJECTS.test(pathInInput);
}

const KUBELET_LOG =
  /(?:^|\/)(?<namespace>[a-z\d-]+)_(?<pod>[a-z\d.-]+)_[\da-f-]{32,36}\/(?<container>[^/]+)\/\d+\.log[^/]*$/;
const ANY_LOG = /^(?<stem>[^/]+?)(?<previous>[._-]previous)?\.logs?(?:[.-]\d[\d-]*)?(?:\.(?:gz|xz|bz2|zst))?$/;

function looseLogPlace(path: string): Place | undefined {
  if (!path.includes('.log') || /\.(?:ya?ml|json)$/.test(path)) return undefined;
  const log = (KUBELET_LOG.exec(path) ?? ANY_LOG.exec(path.slice(path.lastIndexOf('/') + 1)))?.groups;
  return log && { log: { ...log, previous: log.previous !== undefined } };
}

const LAYOUTS = [supportBundlePlace, insightsPlace, hypershiftPlace, inspectPlace, clusterInfoPlace, looseLogPlace];

export function placeOf(path: string): Place {
  for (const layout of LAYOUTS) {
    const place = layout(path);
    if (place) return place;
  }
  return {};
}
