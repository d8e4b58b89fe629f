// The browser decodes a picture, turns it upright and brings its colours to sRGB. The reader is
// then given the pixels, as a PPM file.

import { Refusal } from "../../../core/page/api.js";
import { release } from "../workers/buffers.js";

const MOST_PIXELS = 50e6; // the reader's own limit
const WORKING_PIXELS = 3e6; // it would shrink a larger picture itself, by a whole factor
// These are the first bytes of PNG, JPEG, GIF, WebP, HEIC or AVIF, and BMP, read as Windows-1252.
const SIGNATURE = /^(‰PNG|ÿØÿ|GIF8|RIFF....WEBP|....ftyp|BM....\0{4})/s;

/**
 * Gives a picture as a PPM file, or null if the file is no picture.
 * @param {Blob} file
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>}
 */
export async function decoded(file) {
  const start = new TextDecoder("windows-1252").decode(await file.slice(0, 16).arrayBuffer());
  if (!SIGNATURE.test(start)) return null;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) {
      throw new Refusal(`the picture is over the limit of ${MOST_PIXELS / 1e6} megapixels`, 400);
    }
    return asPpm(pixelsOf(await createImageBitmap(image)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("the picture is damaged, or of a kind that this browser cannot open", 400);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Reads a picture's pixels, shrinking a large one first. @param {ImageBitmap} bitmap */
function pixelsOf(bitmap) {
  const shrink = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / WORKING_PIXELS));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / shrink));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const pixels = pen.getImageData(0, 0, width, height);
  canvas.width = 0; // which frees it
  return pixels;
}

/** Writes pixels as a PPM file, which has no channel for opacity. @param {ImageData} pixels */
function asPpm({ width, height, data }) {
  const header = new TextEncoder().encode(`P6 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + 3 * width * height);
  file.set(header);
  for (let from = 0, to = header.length; from < data.length; from += 4, to += 3) {
    file[to] = data[from];
    file[to + 1] = data[from + 1];
    file[to + 2] = data[from + 2];
  }
  release(data.buffer);
  return file;
}
