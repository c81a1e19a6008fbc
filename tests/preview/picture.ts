import { crc32, deflateSync } from 'node:zlib';

const SIZE = 32;
const MARGIN = 4;
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0]);
const UNFILTERED = 0;

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type, ...data) {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** A PNG file: a square of one colour, in a clear margin. */
export function squarePicture(red, green, blue) {
  const isInside = Array.from({ length: SIZE }, (_, at) => at >= MARGIN && at < SIZE - MARGIN);
  const rows = isInside.flatMap((row) => [
    UNFILTERED,
    ...isInside.flatMap((column) => [red, green, blue, row && column ? 255 : 0]),
  ]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(SIZE), uint32(SIZE), EIGHT_BIT_RGBA),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND'),
  ]);
}
