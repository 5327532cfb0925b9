import type { Shot } from "sightline";
import * as THREE from "three";

const shownMilliseconds = 200;

/** Shows the path of the last shot for a moment. */
export class Tracer extends THREE.LineSegments {
    #hideTimer = 0;

    constructor() {
        super(new THREE.BufferGeometry(), new THREE.LineBasicMaterial({ color: 0xffffa0 }));
    }

    show({ segments, result }: Shot): void {
        const ends = segments.filter(({ kind }) => kind === result).flatMap(({ from, to }) => [from, to]);
        this.geometry.dispose();
        this.geometry = new THREE.BufferGeometry().setFromPoints(ends.map((end) => new THREE.Vector3().copy(end)));
        this.visible = true;
        clearTimeout(this.#hideTimer);
        this.#hideTimer = window.setTimeout(() => (this.visible = false), shownMilliseconds);
    }
}
