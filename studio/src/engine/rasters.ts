/** Picture files as pixels. Python cannot wait, so all that takes a promise is done when the files arrive. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { program } from "./packs";

interface Raster {
  width: number;
  height: number;
  pixels(): Uint8Array | Uint8ClampedArray;
}

const UNREADABLE: Raster = { width: 0, height: 0, pixels: () => new Uint8Array() };
/** Tablets refuse a canvas of much more. */
const PIXELS_A_CANVAS = 4_000_000;

const bitmaps = new Map<string, ImageBitmap>();
let resvgIsReady: Promise<void> | undefined;

export async function preparePictures(files: Record<string, Blob>): Promise<void> {
  for (const bitmap of bitmaps.values()) bitmap.close();
  bitmaps.clear();
  for (const [name, file] of Object.entries(files)) {
    if (/\.svg$/i.test(name)) resvgIsReady ??= initWasm(program("resvg"));
    // Many files are no pictures, and a damaged one is reported where the config uses it.
    const bitmap = await createImageBitmap(file).catch(() => null);
    if (bitmap) bitmaps.set(name, bitmap);
  }
  await resvgIsReady;
}

export function raster(name: string): Raster {
  const bitmap = bitmaps.get(name);
  return bitmap ? { width: bitmap.width, height: bitmap.height, pixels: () => pixelsOf(bitmap) } : UNREADABLE;
}

function pixelsOf(bitmap: ImageBitmap): Uint8Array {
  const { width, height } = bitmap;
  const pixels = new Uint8Array(width * height * 4);
  const rows = Math.ceil(PIXELS_A_CANVAS / width);
  for (let top = 0; top < height; top += rows) {
    const strip = new OffscreenCanvas(width, Math.min(rows, height - top));
    const context = strip.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(bitmap, 0, -top);
    pixels.set(context.getImageData(0, 0, width, strip.height).data, top * width * 4);
  }
  return pixels;
}

export function drawSvg(markup: string, side: number, font: Uint8Array): Raster {
  const options = { dpi: 96, font: { fontBuffers: [font], defaultFontSize: 16 } };
  try {
    const measured = new Resvg(markup, options);
    const mode = measured.width > measured.height ? "width" : "height";
    const drawing = new Resvg(markup, { ...options, fitTo: { mode, value: side } });
    const drawn = drawing.render();
    const { width, height, pixels } = drawn;
    for (const held of [measured, drawing, drawn]) held.free();
    return { width, height, pixels: () => unpremultiplied(pixels) };
  } catch {
    return UNREADABLE;
  }
}

function unpremultiplied(pixels: Uint8Array): Uint8ClampedArray {
  const plain = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let at = 0; at < plain.length; at += 4) {
    const opacity = plain[at + 3] as number;
    if (opacity === 0 || opacity === 255) continue;
    for (let band = at; band < at + 3; band++) plain[band] = ((plain[band] as number) * 255) / opacity;
  }
  return plain;
}
