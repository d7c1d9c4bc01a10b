out vec2 vPicture;

void main() {
  vPicture = position.xy;
  gl_Position = vec4((position.xy + pan) * pictureScale, 0.0, 1.0);
}
