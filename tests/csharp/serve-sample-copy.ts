// For ReloadTests.cs: the real dev server on a copy of the sample, in the folder that is named, until stdin ends.
import { readConfig } from '../../TsProject/cli/config';
import { startDevServer } from '../../TsProject/cli/dev';
import { writeSampleProject } from '../cli/dev/project';

const config = readConfig(writeSampleProject(process.argv[2]));
void startDevServer(config, { port: 0, typeCheck: false }).then(({ close }) =>
  process.stdin.once('end', close).resume(),
);
