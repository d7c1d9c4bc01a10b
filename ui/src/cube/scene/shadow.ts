import { CircleGeometry, Mesh, ShaderMaterial } from 'three';

const RADIUS = 2.15;
const HEIGHT = -1.85;

/** A soft spot on the ground beneath the cube. */
export function shadow(): Mesh {
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      varying vec2 vPoint;
      void main() {
        vPoint = uv * 2.0 - 1.0;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 vPoint;
      void main() {
        float near = max(1.0 - dot(vPoint, vPoint), 0.0);
        gl_FragColor = vec4(0.02, 0.025, 0.07, 0.42 * near * near);
      }`,
  });
  const disc = new CircleGeometry(RADIUS, 16).rotateX(-Math.PI / 2).translate(0, HEIGHT, 0);
  return new Mesh(disc, material);
}
