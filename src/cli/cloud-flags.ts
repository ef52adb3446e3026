import { Option } from 'commander';

export function cloudOption(): Option {
  const help = 'needed where there are Alibaba Cloud credentials, unless the region is one such as cn-hangzhou';
  return new Option('--cloud <cloud>', help).choices(['aws', 'alibaba']);
}
