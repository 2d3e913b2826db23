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
  'GlStencilSystem',
  // Older names of its one collector
  'RenderableGCSystem',
  'TextureGCSystem',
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

/** What stands in for each module that is left out. */
const STAND_INS = new Map([
  // An extension of no type is registered nowhere.
  ...UNUSED.map(
    (name) => [name, `export class ${name} { static extension = { type: [] }; }`] as const,
  ),
  // The renderers are told to skip these.
  ['browserAll', ''],
  ['webworkerAll', ''],
  // A shader needs no twin for WebGPU.
  ['GpuProgram', 'export class GpuProgram { static from() {} }'],
  // `pixi.js/unsafe-eval` takes the place of these.
  ['generateUniformsSync', 'export function generateUniformsSync() {}'],
  ['GenerateShaderSyncCode', 'export function generateShaderSyncCode() {}'],
  ['createUboSyncSTD40', 'export function createUboSyncFunctionSTD40() {}'],
]);

export function leanPixi(): Plugin {
  const missing = new Set(STAND_INS.keys());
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
      if (!id.includes('/pixi.js/lib/') || !STAND_INS.has(name)) return undefined;
      missing.delete(name);
      return STAND_INS.get(name);
    },
    generateBundle() {
      if (missing.size > 0) this.error(`Pixi no longer has ${[...missing].join(', ')}.`);
    },
  };
}
