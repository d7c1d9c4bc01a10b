/** A browser names its renderer only to a context, so this makes one and lets it go. */
export function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { antialias: false });
  const name = gl?.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  const renderer = String(name && gl?.getParameter(name));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
}
