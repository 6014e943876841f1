import { InvalidArgumentError, type Option } from 'commander';
import { say } from '#shared/messages/say';
import { DEFAULT_CUT_OFF, readCutOff } from '#shared/output/sorted-loadings';
import { flag } from './option';

export interface PublishFlags {
  composite?: boolean;
  keepFeatures?: boolean;
  cutOff?: number;
}

export const columnFlags = (): Option[] => [
  flag('--keep-features', 'flag.keepFeatures'),
  flag('--composite', 'flag.composite'),
];

function cutOff(text: string): number {
  const value = readCutOff(text);
  if (value === null) throw new InvalidArgumentError(say('cli.needsCutOff'));
  return value;
}

export const cutOffFlag = (): Option =>
  flag('--cut-off <loading>', 'flag.cutOff').argParser(cutOff).default(DEFAULT_CUT_OFF);
