// The little of AWS's wire format that the layer needs.

export interface AwsRequest {
  account: string;
  region: string;
  /** As it signs: `ec2`, `elasticloadbalancing`, `route53`, `s3`, `iam`, `sts`, `tagging`. */
  service: string;
  /** `DeleteVpc`; for Route 53 and S3, the method and path: `DELETE /bucket/`. */
  action: string;
  /** Whether it could change something. A dry run counts. */
  write: boolean;
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
  params: URLSearchParams;
}

export interface AwsReply {
  status: number;
  body: string;
  headers?: Record<string, string>;
}

/** The values of `Name.1`, `Name.2` and so on. */
export function listParam({ params }: AwsRequest, name: string) {
  return [...params].filter(([key]) => new RegExp(`^${name}\\.\\d+$`).test(key)).map(([, value]) => value);
}

export function filterParam(request: AwsRequest, name: string) {
  const key = [...request.params].find(([key, value]) => /^Filter\.\d+\.Name$/.test(key) && value === name)?.[0];
  return key ? listParam(request, key.replace('Name', 'Value')) : undefined;
}

export const element = (name: string, ...content: string[]) => `<${name}>${content.join('')}</${name}>`;

export const textOf = (xml: string, name: string) => new RegExp(`<${name}>([^<]*)</${name}>`).exec(xml)?.[1];

/** Splits a reply at the entries of its outermost list. */
export function splitList(xml: string) {
  const items: string[] = [];
  let [depth, start, head, tail] = [0, 0, -1, -1];
  for (const { 0: tag, index } of xml.matchAll(/<\/?(item|member)>/g)) {
    if (tag[1] !== '/') {
      if (depth++ === 0) start = index;
      if (head < 0) head = index;
    } else if (--depth === 0) {
      items.push(xml.slice(start, (tail = index + tag.length)));
    }
  }
  return head < 0 ? { head: xml, items, tail: '' } : { head: xml.slice(0, head), items, tail: xml.slice(tail) };
}

export function ec2Reply({ action }: AwsRequest, ...content: string[]): AwsReply {
  return { status: 200, body: element(`${action}Response`, element('requestId', 'lab'), ...content) };
}

export function errorReply({ service }: { service: string }, code: string, message: string, status = 400): AwsReply {
  if (service === 'tagging') return { status, body: JSON.stringify({ __type: code, Message: message }) };
  if (service === 'elasticfilesystem')
    return {
      status,
      headers: { 'x-amzn-errortype': code },
      body: JSON.stringify({ ErrorCode: code, Message: message }),
    };
  const error = element('Error', element('Code', code), element('Message', message));
  if (service === 'ec2') return { status, body: element('Response', element('Errors', error)) };
  return { status, body: service === 's3' ? error : element('ErrorResponse', error) };
}
