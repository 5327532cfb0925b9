import * as THREE from "three";
import type { Play } from "./play.js";

const skyColour = new THREE.Color(0.42, 0.52, 0.65);
const toSun = new THREE.Vector3(0.46, 0.77, 0.44);
/** Shadows are drawn this far around the player, in metres. */
const shadowReach = 32;

/** The lit scene, as the runtime's camera sees it. */
export class Picture {
    readonly scene = new THREE.Scene();
    readonly #renderer: THREE.WebGLRenderer;
    readonly #camera = new THREE.PerspectiveCamera(60, 1, 0.1, 2000);
    readonly #sun = new THREE.DirectionalLight(new THREE.Color(0.62, 0.56, 0.45), Math.PI);

    constructor(canvas: HTMLCanvasElement) {
        this.#renderer = new THREE.WebGLRenderer({ canvas });
        this.#renderer.shadowMap.enabled = true;
        this.#sun.castShadow = true;
        this.#sun.shadow.mapSize.set(1024, 1024);
        this.#sun.shadow.normalBias = 0.02;
        Object.assign(this.#sun.shadow.camera, {
            left: -shadowReach,
            right: shadowReach,
            bottom: -shadowReach,
            top: shadowReach,
        });
        const ambient = new THREE.HemisphereLight(
            new THREE.Color(0.5, 0.53, 0.6),
            new THREE.Color(0.3, 0.29, 0.28),
            Math.PI,
        );
        this.scene.add(this.#sun, this.#sun.target, ambient);
    }

    draw({ camera, view }: Play): void {
        const { eye, yaw, pitch, fov } = view.pose;
        const { roll, darkness } = camera.details();
        const { degToRad } = THREE.MathUtils;
        this.#fitCanvas();
        this.#camera.position.copy(eye);
        this.#camera.rotation.set(degToRad(-pitch), degToRad(-yaw), degToRad(-roll), "YXZ");
        this.#camera.fov = fov;
        this.#camera.updateProjectionMatrix();
        this.#sun.target.position.copy(view.centre).divideScalar(8).round().multiplyScalar(8);
        this.#sun.position.copy(this.#sun.target.position).addScaledVector(toSun, 2 * shadowReach);
        this.#renderer.setClearColor(skyColour.clone().multiplyScalar((1 - darkness) ** 2));
        this.#renderer.render(this.scene, this.#camera);
    }

    #fitCanvas(): void {
        const { width, height, clientWidth, clientHeight } = this.#renderer.domElement;
        if (width !== clientWidth || height !== clientHeight) {
            this.#renderer.setSize(clientWidth, clientHeight, false);
        }
        this.#camera.aspect = clientWidth / clientHeight;
    }
}
