// Drive a car through the Bridge Jam sample. The traffic brakes for it, and the way to the road sets off a cue.
import { loadTraffic } from 'greenwave';
import artUrl from 'greenwave/samples/bridge-jam.glb?url';
import sceneUrl from 'greenwave/samples/bridge-jam.scene.json?url';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { Car } from './car.js';
import { TrafficView } from './traffic-view.js';
import { World } from './world.js';

/** A tab that has been hidden carries on from where it was. */
const LONGEST_FRAME = 0.1;

const [text, streets, art] = await Promise.all([
  fetch(sceneUrl).then((response) => response.text()),
  new GLTFLoader().loadAsync('streets.glb'),
  new GLTFLoader().loadAsync(artUrl),
]);

const seed = new URLSearchParams(location.search).get('seed');
const traffic = loadTraffic(text, { seed: seed ? Number(seed) : undefined });
// To try things out in the browser's console.
window.traffic = traffic;

const world = new World();
const view = new TrafficView(traffic);
const car = new Car(traffic.level, streets.scene);
world.add(streets.scene, art.scene, view, car);

const news = document.querySelector('#news');
news.textContent = 'Drive onto the road, and stop in the way';
traffic.onCue(({ name }) => (news.textContent = `Cue: ${name}`));
addEventListener('keydown', ({ code }) => code === 'KeyC' && traffic.fire('Clear the Bridge'));

let before;
world.renderer.setAnimationLoop((now) => {
  const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME);
  before = now;
  car.drive(seconds);
  traffic.setPlayer({ position: car.position, heading: car.rotation.y, speed: car.speed });
  traffic.advance(seconds);
  view.update();
  world.draw(car, seconds);
});
