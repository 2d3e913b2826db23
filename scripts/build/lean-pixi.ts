import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Parts that Pixi always registers, and that a stage of plain sprites never calls. */
const UNUSED = [
  // Graphics and meshes
  'CanvasGraphicsAdaptor',
  'GlGraphicsAdaptor',
  'GlMeshAdaptor',
  // Masks
  'AlphaMask',
  'ColorMask',
  'StencilMask',
  'AlphaMaskPipe',
  'StencilMaskPipe',
  'CanvasStencilMaskPipe',
  // Loading, video and reading pixels back
  'spritesheetAsset',
  'VideoSource',
  'glUploadVideoResource',
  'glUploadCompressedTextureResource',
  'ExtractSystem',
  'GenerateTextureSystem',
  // What `pixi.js/unsafe-eval` patches for particles and WebGPU
  'ParticleBuffer',
  'generateParticleUpdatePolyfill',
  'GpuUboSystem',
];

/** Replaces each of those modules with an extension of no type, which Pixi registers nowhere. */
export function leanPixi(): Plugin {
  const missing = new Set(UNUSED);
  return {
    name: 'clew-lean-pixi',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      // Colours reach Pixi only as numbers. It would refuse any other with an error of its own.
      if (id.endsWith('/colord/index.mjs')) {
        return 'export const extend = () => {}, colord = () => ({ isValid: () => false });';
      }
      if (id.endsWith('/colord/plugins/names.mjs')) return 'export default () => {};';
      const name = basename(id, '.mjs');
      if (!id.includes('/pixi.js/lib/') || !UNUSED.includes(name)) return undefined;
      missing.delete(name);
      return `export class ${name} { static extension = { type: [] }; }`;
    },
    generateBundle() {
      if (missing.size > 0) this.error(`Pixi no longer has ${[...missing].join(', ')}.`);
    },
  };
}
