// The thread of `TypeChecker`. It answers each message with the project's type errors.
import { parentPort, workerData } from 'node:worker_threads';
import ts from 'typescript';
import { describeDiagnostic, readTsconfig } from '../build/type-check';

/** Parses and checks again only what has changed. Imports are resolved afresh, since files come and go. */
class Rechecks {
  private readonly parsed = new Map<string, ts.SourceFile>();
  private options = '';
  private last: ts.SemanticDiagnosticsBuilderProgram | undefined;

  constructor(private readonly configFile: string) {}

  errors(): string[] {
    const { config } = readTsconfig(this.configFile);
    const options = JSON.stringify(config.options);
    if (options !== this.options) {
      this.parsed.clear();
      this.last = undefined;
    }
    this.options = options;
    const host = this.hostFor(config.options);
    const program = ts.createProgram({ ...config, rootNames: config.fileNames, host });
    const builder = (this.last = ts.createSemanticDiagnosticsBuilderProgram(program, host, this.last));
    const basics = [
      ...ts.getConfigFileParsingDiagnostics(config),
      ...builder.getOptionsDiagnostics(),
      ...builder.getSyntacticDiagnostics(),
    ];
    return (basics.length > 0 ? basics : builder.getSemanticDiagnostics()).map(describeDiagnostic);
  }

  private hostFor(options: ts.CompilerOptions): ts.CompilerHost {
    const host = ts.createIncrementalCompilerHost(options);
    const getSourceFile: ts.CompilerHost['getSourceFile'] = (name, how, ...rest) => {
      const known = this.parsed.get(name);
      const format = typeof how === 'object' ? how.impliedNodeFormat : undefined;
      if (known && known.impliedNodeFormat === format && known.text === host.readFile(name)) return known;
      const file = host.getSourceFile(name, how, ...rest);
      if (file) this.parsed.set(name, file);
      return file;
    };
    return { ...host, getSourceFile };
  }
}

const rechecks = new Rechecks(workerData as string);
parentPort?.on('message', () => parentPort?.postMessage(rechecks.errors()));
