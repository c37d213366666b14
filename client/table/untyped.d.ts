declare module 'zzfx' {
  export function zzfx(...parameters: number[]): unknown;
}

declare module '@pmndrs/assets/hdri/apartment.exr.js' {
  const dataUrl: string;
  export default dataUrl;
}
