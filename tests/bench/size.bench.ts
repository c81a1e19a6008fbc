import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { printRatio } from './measure';

const { metafile, outputFiles } = buildSync({
  stdin: { contents: "export * from 'puerstage';", resolveDir: __dirname },
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2020',
  conditions: ['puerstage-source'],
  define: { PUERSTAGE_RELEASE: 'true' },
  metafile: true,
  write: false,
});

const [{ bytes, inputs }] = Object.values(metafile.outputs);
const folders = {};
for (const [file, { bytesInOutput }] of Object.entries(inputs)) {
  const folder = /runtime\/(\w+)\//.exec(file)?.[1];
  if (folder) folders[folder] = (folders[folder] ?? 0) + bytesInOutput;
}
for (const [folder, size] of Object.entries(folders))
  console.log(`${folder}: ${(size / 1024).toFixed(1)} KB`);
console.log(`Gzipped, all together: ${(gzipSync(outputFiles[0].contents).length / 1024).toFixed(1)} KB`);
printRatio('The minified runtime without sync, in KB', bytes / 1024, { atMost: 45 });
