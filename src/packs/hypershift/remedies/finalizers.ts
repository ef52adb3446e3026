export const ENDPOINT_SERVICE_FINALIZER = 'hypershift.openshift.io/hypershift-operator-finalizer';
export const ENDPOINT_FINALIZER = 'hypershift.openshift.io/control-plane-operator-finalizer';
