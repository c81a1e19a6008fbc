/** Unity's own limit for a texture's side. */
const LONGEST_SIDE = 16_384;
const TGA_HEADER_BYTES = 18;
const UNCOMPRESSED = 0;

/** Reads a picture by its type. It rejects with what is wrong. */
export async function decodePicture(file: Blob | undefined): Promise<ImageBitmap> {
  if (!file) throw new Error('it is no longer there');
  if (file.type === 'image/x-tga') return createImageBitmap(await decodeTga(await file.arrayBuffer()));
  if (file.type === 'image/vnd.adobe.photoshop')
    return createImageBitmap(await decodePsd(await file.arrayBuffer()));
  return createImageBitmap(file);
}

async function decodeTga(bytes: ArrayBuffer): Promise<ImageData> {
  const { default: Tga } = await import('tga-js');
  const header = new DataView(bytes);
  if (bytes.byteLength < TGA_HEADER_BYTES) throw new Error('it is cut short');
  // The library makes room for the picture that the header claims, before it reads any.
  const image = blankImage(header.getUint16(12, true), header.getUint16(14, true));
  const tga = new Tga();
  tga.load(new Uint8Array(bytes));
  // It gets the transparency of these wrong.
  if (tga.header.pixelDepth === 16) throw new Error('it has 16 bits a pixel');
  return tga.getImageData(image);
}

/** The flattened picture that Photoshop saves beside the layers. */
async function decodePsd(bytes: ArrayBuffer): Promise<ImageData> {
  const { default: Psd, ColorMode } = await import('@webtoon/psd');
  const psd = Psd.parse(bytes);
  if (psd.colorMode !== ColorMode.Rgb && psd.colorMode !== ColorMode.Grayscale)
    throw new Error('its colours are neither RGB nor grey');
  // The library takes every channel of these for the red one.
  if (psd.imageData.red.compression === UNCOMPRESSED) throw new Error('it is saved without compression');
  const image = blankImage(psd.width, psd.height);
  image.data.set(await psd.composite(false));
  return image;
}

function blankImage(width: number, height: number): ImageData {
  if (Math.max(width, height) > LONGEST_SIDE) throw new Error(`it claims to be ${width} by ${height} pixels`);
  return new ImageData(width, height);
}
