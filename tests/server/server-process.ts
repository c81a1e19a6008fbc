// The sample's server on files. Told to 'stall', it stops for good after its next save, and says 'saved'.
import { fileStorage, listen } from 'puerstage/server';
import { createSampleServer } from '../../TsProject/sample/server/server';

const files = fileStorage(process.argv[2]);
let stalls = false;
process.on('message', () => {
  stalls = true;
  process.send('armed');
});
process.on('disconnect', () => process.exit());

async function save(playerId, changes) {
  await files.save(playerId, changes);
  if (stalls) await new Promise(() => process.send('saved'));
}

void listen(createSampleServer({ load: files.load, save })).then(({ url }) => process.send(url));
