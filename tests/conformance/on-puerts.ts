// Bundled for ConformanceTests.cs.
import { launch } from 'puerstage';
import { prepare } from './suite';

globalThis.launchCase = (name) => {
  globalThis.trial = prepare(name, CS.PuerStage.Tests.Hands);
  launch(globalThis.trial.definition);
};
