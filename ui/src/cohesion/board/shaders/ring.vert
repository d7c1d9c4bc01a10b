// The ring's centre, and its radius along each axis, in clip space.
uniform vec4 ring;

out vec2 vOffset;

void main() {
  vOffset = position.xy;
  gl_Position = vec4(ring.xy + position.xy * ring.zw, 0.0, 1.0);
}
