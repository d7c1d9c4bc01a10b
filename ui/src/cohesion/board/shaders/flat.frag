uniform vec3 normals[20];
uniform mat3 toWeights[20];

in vec2 vPicture;

void main() {
  float squared = min(dot(vPicture, vPicture), 0.9999);
  vec3 direction = vec3(vPicture * 2.0 * sqrt(1.0 - squared), 1.0 - 2.0 * squared) * turn;

  int face = 0;
  float nearest = -1.0;
  for (int other = 0; other < 20; other++) {
    float nearness = dot(normals[other], direction);
    face = nearness > nearest ? other : face;
    nearest = max(nearest, nearness);
  }

  // Weights jump at a seam but the direction does not, so their change is taken from its.
  mat3 map = toWeights[face];
  vec3 weights = map * direction;
  vec3 dx = map * dFdx(direction);
  vec3 dy = map * dFdy(direction);
  float sum = dot(weights, vec3(1.0));
  weights /= sum;
  dx = (dx - weights * dot(dx, vec3(1.0))) / sum;
  dy = (dy - weights * dot(dy, vec3(1.0))) / sum;

  float light = mix(faceLight(turn * normals[face]), 1.02 - 0.3 * squared, 0.6);
  vec3 colour = paintSurface(face, weights, dx + 1e-7, dy, light);
  float toRim = (1.0 - length(vPicture)) / abs(dFdx(vPicture.x));
  colour = mix(colour, seamColour * 0.8, within(toRim, 2.5 * pixelRatio, 1.0));
  gl_FragColor = vec4(min(colour, 1.0), 1.0) * clamp(toRim, 0.0, 1.0);
}
