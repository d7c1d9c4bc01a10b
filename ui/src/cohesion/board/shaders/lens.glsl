// The same maps as projection.ts.
uniform mat3 turn;
uniform vec2 pan;
// From the picture to clip space.
uniform vec2 pictureScale;

vec4 inPerspective(vec3 inView) {
  float depth = (EYE_DISTANCE - inView.z) / EYE_DISTANCE;
  return vec4(inView.xy * pictureScale, 0.0, depth);
}

vec4 inLambert(vec3 inView) {
  vec3 onSphere = normalize(inView);
  return vec4((onSphere.xy / sqrt(2.0 + 2.0 * onSphere.z) + pan) * pictureScale, 0.0, 1.0);
}

// A key light above the player's left shoulder, and a weak one from below on the right.
float faceLight(vec3 normal) {
  float key = max(dot(normal, vec3(-0.42, 0.62, 0.66)), 0.0);
  float fill = max(dot(normal, vec3(0.75, -0.45, 0.2)), 0.0);
  return 0.56 + 0.56 * key + 0.14 * fill;
}
