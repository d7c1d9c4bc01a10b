import { InstancedMesh, Matrix4, PlaneGeometry, ShaderMaterial } from 'three';
import { HALF_WIDTH, NORMALS, type Twist } from './space';

const vertexShader = /* glsl */ `
  varying vec2 vPoint;

  void main() {
    vPoint = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform float secondHead;
  varying vec2 vPoint;

  float stroke(vec2 p, vec2 from, vec2 to) {
    vec2 along = to - from;
    return length(p - from - along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0));
  }

  float head(vec2 p, float tip) {
    return stroke(p, vec2(tip, 0.0), vec2(tip - 0.3, 0.25));
  }

  void main() {
    vec2 p = vec2(vPoint.x, abs(vPoint.y));
    float shaft = stroke(p, vec2(-1.08, 0.0), vec2(1.15, 0.0));
    float away = min(shaft, min(head(p, 1.15), head(p, 1.15 - secondHead)));
    float pixel = 0.7 * fwidth(away);
    vec3 colour = mix(vec3(1.0), vec3(0.05, 0.055, 0.09), smoothstep(-pixel, pixel, away - 0.052));
    gl_FragColor = vec4(colour, 1.0 - smoothstep(-pixel, pixel, away - 0.098));
  }
`;

/** The next move, drawn along the layer on all four of its sides. A half turn has two heads. */
export class Arrows extends InstancedMesh<PlaneGeometry, ShaderMaterial> {
  private readonly secondHead = { value: 0 };

  constructor() {
    const material = new ShaderMaterial({ vertexShader, fragmentShader, transparent: true });
    super(new PlaneGeometry(2.6, 0.8), material, 12);
    material.uniforms = { secondHead: this.secondHead };
    this.frustumCulled = false;
  }

  point(turn: Twist | null): void {
    this.visible = turn !== null;
    if (!turn) return;
    const axis = NORMALS[turn.face];
    this.secondHead.value = Math.abs(turn.quarters) > 1 ? 0.42 : 0;
    this.count = 0;
    for (const side of Object.values(NORMALS).filter((normal) => normal.dot(axis) === 0)) {
      const along = side.clone().cross(axis).multiplyScalar(Math.sign(turn.quarters));
      const matrix = new Matrix4().makeBasis(along, side.clone().cross(along), side);
      for (const layer of turn.layers) {
        const middle = side.clone().multiplyScalar(HALF_WIDTH).addScaledVector(axis, layer);
        this.setMatrixAt(this.count++, matrix.setPosition(middle));
      }
    }
    this.instanceMatrix.needsUpdate = true;
  }
}
