// Of faces 0, 5, 10 and 15. Every other face is one of these, spun by fifths about the poles.
uniform vec3 normals[4];
uniform mat3 toWeights[4];

in vec2 vPicture;

const float FIFTH = radians(72.0);

// The cosine, sine and fifths of the spin that brings a meridian nearest to a direction.
vec3 nearestSpin(vec3 direction, float meridian) {
  vec4 best = vec4(1.0, 0.0, 0.0, -2.0);
  for (int count = 0; count < 5; count++) {
    float angle = float(count) * FIFTH;
    float nearness = dot(direction.xz, vec2(sin(meridian + angle), cos(meridian + angle)));
    best = nearness > best.w ? vec4(cos(angle), sin(angle), count, nearness) : best;
  }
  return best.xyz;
}

vec3 unspun(vec3 v, vec3 spin) {
  return vec3(spin.x * v.x - spin.y * v.z, v.y, spin.y * v.x + spin.x * v.z);
}

// Indexing a uniform by a value that varies would make a software renderer fetch it for each pixel.
#define OF_BAND(list) (band < 2 ? (band == 0 ? list[0] : list[1]) : (band == 2 ? list[2] : list[3]))

void main() {
  float squared = min(dot(vPicture, vPicture), 0.9999);
  vec3 direction = vec3(vPicture * 2.0 * sqrt(1.0 - squared), 1.0 - 2.0 * squared) * turn;

  vec3 upper = nearestSpin(direction, 0.5 * FIFTH);
  vec3 lower = nearestSpin(direction, FIFTH);
  vec2 above = unspun(direction, upper) * mat2x3(normals[0], normals[1]);
  vec2 below = unspun(direction, lower) * mat2x3(normals[2], normals[3]);
  bool isLower = max(below.x, below.y) > max(above.x, above.y);
  int band = isLower ? 2 + int(below.y > below.x) : int(above.y > above.x);
  vec3 spin = isLower ? lower : upper;
  int face = 5 * band + int(spin.z);

  // Weights jump at a seam but the direction does not, so their change is taken from its.
  mat3 map = OF_BAND(toWeights);
  vec3 weights = map * unspun(direction, spin);
  vec3 dx = map * unspun(dFdx(direction), spin);
  vec3 dy = map * unspun(dFdy(direction), spin);
  float sum = dot(weights, vec3(1.0));
  weights /= sum;
  dx = (dx - weights * dot(dx, vec3(1.0))) / sum;
  dy = (dy - weights * dot(dy, vec3(1.0))) / sum;

  vec3 normal = unspun(OF_BAND(normals), spin * vec3(1.0, -1.0, 1.0));
  float light = mix(faceLight(turn * normal), 1.02 - 0.3 * squared, 0.6);
  vec3 colour = paintSurface(face, weights, dx + 1e-7, dy, light);
  float toRim = (1.0 - length(vPicture)) / abs(dFdx(vPicture.x));
  colour = mix(colour, seamColour * 0.8, within(toRim, 2.5 * pixelRatio, 1.0));
  gl_FragColor = vec4(min(colour, 1.0), 1.0) * clamp(toRim, 0.0, 1.0);
}
