// The package's own types describe neither this entry point, which is a third of the whole, nor the verbose reply.
declare module '@alicloud/pop-core/lib/rpc.js' {
  export default class RPCClient {
    constructor(config: object, verbose: true);
    request(action: string, params: object, options: object): Promise<[body: unknown, exchange: unknown]>;
  }
}
