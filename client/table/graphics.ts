// What this browser can draw with. Asked once, without loading three.js.

export type Graphics = 'none' | 'software' | 'hardware';

let known: Graphics | undefined;

function detect(): Graphics {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return 'none';
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) ? 'software' : 'hardware';
}

export function graphics(): Graphics {
  return (known ??= detect());
}
