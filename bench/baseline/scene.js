import {
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from 'three';

const camera = new PerspectiveCamera(30);
camera.position.z = 4.3;
const light = new DirectionalLight('white', 3);
light.position.set(-1, 1, 2);
const mesh = new Mesh(undefined, new MeshStandardMaterial({ color: 'royalblue' }));
const scene = new Scene().add(mesh, light);
let renderer;

/** Draws one lit sphere of about this many triangles, at the settings of the room it stands for. */
window.show = ({ triangles, width, height, pixelRatio, antialias }) => {
  if (renderer?.getContextAttributes().antialias !== antialias) {
    renderer = new WebGLRenderer({ antialias });
    document.querySelector('main').replaceChildren(renderer.domElement);
  }
  const rings = Math.ceil(Math.sqrt(triangles / 4));
  mesh.geometry = new SphereGeometry(1, 2 * rings, rings + 1);
  renderer.setPixelRatio(pixelRatio);
  renderer.setSize(width, height);
  camera.aspect = width / height;
  camera.updateProjectionMatrix();
  window.turn();
};

window.turn = () => {
  mesh.rotation.y += 0.02;
  renderer.render(scene, camera);
};

window.show({ triangles: 5120, width: 860, height: 660, pixelRatio: 1, antialias: false });
